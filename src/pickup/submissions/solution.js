// Programmers 87694, Item Pickup. On the site, choose JavaScript.
// https://school.programmers.co.kr/learn/courses/30/lessons/87694
// Double the coordinates, so that a gap of one unit has a point in it, and search the boundary.

// Coordinate 50 doubles to index 100, and BFS also reads its neighbour, 101.
const SIDE = 102;
const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/**
 * @param {number[][]} rectangle
 * @param {number} characterX
 * @param {number} characterY
 * @param {number} itemX
 * @param {number} itemY
 * @returns {number}
 */
function solution(rectangle, characterX, characterY, itemX, itemY) {
  // Mark every point of every doubled rectangle, edges included.
  const marked = Array.from({ length: SIDE }, () => Array(SIDE).fill(false));
  for (const [x1, y1, x2, y2] of rectangle) {
    for (let x = 2 * x1; x <= 2 * x2; x++) {
      for (let y = 2 * y1; y <= 2 * y2; y++) marked[x][y] = true;
    }
  }
  // Clear the interiors only after all marking, so that covered edges are erased too.
  for (const [x1, y1, x2, y2] of rectangle) {
    for (let x = 2 * x1 + 1; x < 2 * x2; x++) {
      for (let y = 2 * y1 + 1; y < 2 * y2; y++) marked[x][y] = false;
    }
  }

  // BFS follows the marked boundary in both directions, so it finds the shorter way round.
  const distance = Array.from({ length: SIDE }, () => Array(SIDE).fill(-1));
  distance[2 * characterX][2 * characterY] = 0;
  const queue = [[2 * characterX, 2 * characterY]];
  for (const [x, y] of queue) {
    for (const [dx, dy] of STEPS) {
      const [nx, ny] = [x + dx, y + dy];
      if (marked[nx][ny] && distance[nx][ny] === -1) {
        distance[nx][ny] = distance[x][y] + 1;
        queue.push([nx, ny]);
      }
    }
  }
  // Halve the distance, because the coordinates were doubled.
  return distance[2 * itemX][2 * itemY] / 2;
}
