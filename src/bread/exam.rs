// Codetree, 코드트리 빵: simulate each minute, with a BFS from the store for each step.
// cargo run --example bread < inputs/codetree_bread/official-1.in

use itertools::{Itertools, izip};
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{Grid, ORTHOGONAL};
use judge_solutions::{Point, Point1};
use proconio::input;

const CAMP: u8 = 1;
const CLOSED: u8 = 2;
/// The distance of a cell that cannot be reached. With 0, such a cell would pass for the nearest.
const FAR: usize = usize::MAX;

/// The cell in `cells` with the shortest path to `store`. On a tie, the earliest in the list.
fn nearest(town: &Grid<u8>, store: Point, cells: &[Point]) -> Point {
    let mut bfs = Bfs::new(town);
    bfs.search([store], ORTHOGONAL, |_, to| town[to] != CLOSED);
    *cells.iter().min_by_key(|&&cell| bfs.distance(cell).unwrap_or(FAR)).unwrap()
}

fn main() {
    input! { n: usize, m: usize, rows: [[u8; n]; n], stores: [Point1; m] }
    let mut town = Grid::from(rows);
    // `points_of` lists the camps by row, then by column, which is their tie-break order.
    let camps = town.points_of(CAMP).collect_vec();

    let mut people: Vec<Point> = Vec::new();
    let mut minute = 0;
    while people != stores {
        minute += 1;
        // 1. Everybody on the way steps. `neighbours` is in tie-break order: up, left, right, down.
        for (person, &store) in izip!(&mut people, &stores) {
            if *person != store {
                *person = nearest(&town, store, &person.neighbours());
            }
        }
        // 2. Only after all have moved do the reached stores close.
        for (&person, &store) in izip!(&people, &stores) {
            if person == store {
                town[store] = CLOSED;
            }
        }
        // 3. The next person enters on the nearest free camp, which closes.
        if minute <= m {
            let camp = nearest(&town, stores[minute - 1], &camps);
            people.push(camp);
            town[camp] = CLOSED;
        }
    }
    println!("{minute}");
}
