// Programmers 87694, Item Pickup. The site takes no Rust: choose it on a judge that does.
// https://school.programmers.co.kr/learn/courses/30/lessons/87694
// Mark the unit squares that the rectangles cover, and search along unit segments, not points.
// A search along segments cannot jump a one-unit gap, so the coordinates need no doubling.

use std::collections::{HashMap, HashSet, VecDeque};

type Point = (i32, i32);

/// A unit segment is on the boundary if exactly one of the two squares beside it is covered.
/// With both covered it runs inside the terrain, and with neither it crosses a gap.
fn is_boundary(covered: &HashSet<Point>, from: Point, to: Point) -> bool {
    let (left, low) = from.min(to);
    let across = if from.1 == to.1 { (left, low - 1) } else { (left - 1, low) };
    covered.contains(&(left, low)) != covered.contains(&across)
}

fn shortest_walk(rectangles: &[[i32; 4]], character: Point, item: Point) -> i32 {
    // The covered unit squares, each identified by its lower left corner.
    let mut covered: HashSet<Point> = HashSet::new();
    for &[x1, y1, x2, y2] in rectangles {
        for x in x1..x2 {
            covered.extend((y1..y2).map(|y| (x, y)));
        }
    }

    // BFS follows the boundary in both directions at once, so it finds the shorter way round.
    let mut distance = HashMap::from([(character, 0)]);
    let mut queue = VecDeque::from([character]);
    while let Some((x, y)) = queue.pop_front() {
        for to in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if !distance.contains_key(&to) && is_boundary(&covered, (x, y), to) {
                distance.insert(to, distance[&(x, y)] + 1);
                queue.push_back(to);
            }
        }
    }
    distance.get(&item).copied().unwrap_or(-1)
}

/// Reads `n`, then n times `x1 y1 x2 y2`, then `characterX characterY itemX itemY`.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let rectangles: Vec<[i32; 4]> = (0..next()).map(|_| [next(), next(), next(), next()]).collect();
    let character = (next(), next());
    let item = (next(), next());
    println!("{}", shortest_walk(&rectangles, character, item));
}
