// Codetree, Codetree Bread. Choose Rust where it is offered: the site may lack it for this problem.
// https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/codetree-mon-bread/description
// Simulate minute by minute, with one BFS from the store for every step and every choice of camp.

use std::collections::VecDeque;

type Cell = (usize, usize);

/// The distance of an unreached cell. With 0, such a cell would be chosen as the nearest.
const FAR: usize = usize::MAX;

/// The four neighbours of a cell, in tie-break order: up, left, right, down.
fn around((row, col): Cell) -> [Cell; 4] {
    [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
}

/// The cell in `cells` with the shortest path to the store. On a tie, the earliest in the list.
fn nearest(closed: &[Vec<bool>], store: Cell, cells: &[Cell]) -> Cell {
    let mut distance = vec![vec![FAR; closed.len()]; closed.len()];
    distance[store.0][store.1] = 0;
    let mut queue = VecDeque::from([store]);
    while let Some(from) = queue.pop_front() {
        for (row, col) in around(from) {
            if !closed[row][col] && distance[row][col] == FAR {
                distance[row][col] = distance[from.0][from.1] + 1;
                queue.push_back((row, col));
            }
        }
    }
    *cells.iter().min_by_key(|&&(row, col)| distance[row][col]).unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next();
    let m = next();
    // A border of closed cells around the grid avoids bounds checks.
    let mut closed = vec![vec![true; n + 2]; n + 2];
    // Camps in tie-break order: by row, then by column.
    let mut camps: Vec<Cell> = Vec::new();
    for index in 0..n * n {
        let (row, col) = (index / n + 1, index % n + 1);
        closed[row][col] = false;
        if next() == 1 {
            camps.push((row, col));
        }
    }
    let stores: Vec<Cell> = (0..m).map(|_| (next(), next())).collect();

    let mut people: Vec<Cell> = Vec::new();
    let mut minute = 0;
    while people != stores {
        minute += 1;
        // 1. Everybody on the way takes a step along a shortest path.
        for (at, &store) in people.iter_mut().zip(&stores) {
            if *at != store {
                *at = nearest(&closed, store, &around(*at));
            }
        }
        // 2. Only after all have moved do the reached stores close.
        for (&at, &store) in people.iter().zip(&stores) {
            if at == store {
                closed[store.0][store.1] = true;
            }
        }
        // 3. The next person enters on the nearest free camp, which closes.
        if minute <= m {
            let camp = nearest(&closed, stores[minute - 1], &camps);
            people.push(camp);
            closed[camp.0][camp.1] = true;
        }
    }
    println!("{minute}");
}
