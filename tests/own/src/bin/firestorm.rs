// BOJ 20058, 마법사 상어와 파이어스톰. Each square is cut out, turned and put back.
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{Grid, ORTHOGONAL, Point};
use proconio::input;

fn main() {
    input! { n: u32, q: usize, rows: [[u32; 1 << n]; 1 << n], levels: [u32; q] }
    let mut ice = Grid::from(rows);
    for level in levels {
        let side = 1 << level;
        for first in ice.points().filter(|at| at.row % side == 0 && at.col % side == 0) {
            let last = first + Point::new(side - 1, side - 1);
            ice.put(first, &ice.part(first, last).rotated_right());
        }
        // All cells melt at once, so the neighbours are counted in a copy.
        let before = ice.clone();
        for at in ice.points() {
            if before.neighbours(at).filter(|&next| before[next] > 0).count() < 3 {
                ice[at] = ice[at].saturating_sub(1);
            }
        }
    }
    let icy = ice.points().filter(|&at| ice[at] > 0);
    let blocks = Bfs::new(&ice).regions(icy, ORTHOGONAL, |_, to| ice[to] > 0);
    println!("{}", ice.cells().sum::<u32>());
    println!("{}", blocks.iter().map(Vec::len).max().unwrap_or(0));
}
