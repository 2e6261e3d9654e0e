// Programmers 87694, Item Pickup. On the site, choose JavaScript.
// https://school.programmers.co.kr/learn/courses/30/lessons/87694
// Mark the unit squares that the rectangles cover, and search along unit segments, not points.
// That cannot jump a gap of one unit, so the coordinates need no doubling.

// Coordinates run from 1 to 50, which leaves a margin on both sides.
const SIDE = 52;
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
  // Each unit square is stored at its lower left corner.
  const covered = Array.from({ length: SIDE }, () => Array(SIDE).fill(false));
  for (const [x1, y1, x2, y2] of rectangle) {
    for (let x = x1; x < x2; x++) covered[x].fill(true, y1, y2);
  }

  // The search goes both ways round at once, so the shorter way arrives first.
  const distance = Array.from({ length: SIDE }, () => Array(SIDE).fill(-1));
  distance[characterX][characterY] = 0;
  const queue = [[characterX, characterY]];
  for (const [x, y] of queue) {
    for (const [dx, dy] of STEPS) {
      const [nx, ny] = [x + dx, y + dy];
      // Exactly one of the two squares beside the segment must be covered. With both, it runs
      // inside the terrain. With neither, it crosses a gap.
      const [left, low] = [Math.min(x, nx), Math.min(y, ny)];
      const across = dy === 0 ? covered[left][low - 1] : covered[left - 1][low];
      if (covered[left][low] !== across && distance[nx][ny] === -1) {
        distance[nx][ny] = distance[x][y] + 1;
        queue.push([nx, ny]);
      }
    }
  }
  return distance[itemX][itemY];
}
