// Programmers 169199, 리코쳇 로봇. A move slides until it is blocked.
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{Grid, ORTHOGONAL, Point};
use proconio::{input, marker::Chars};

fn main() {
    input! { rows: [Chars] } // the number of rows, and then the strings of `board`
    let board = Grid::from(rows);
    let slide = |mut at: Point, step: Point| {
        while board.get(at + step).is_some_and(|&cell| cell != 'D') {
            at += step;
        }
        at
    };
    let mut bfs = Bfs::new(&board);
    bfs.search_by(board.points_of('R'), |at| ORTHOGONAL.map(|step| slide(at, step)), |_, _| true);
    let moves = board.points_of('G').find_map(|goal| bfs.distance(goal));
    println!("{}", moves.map_or(-1, |moves| moves as i64));
}
