// Programmers 169199, 리코쳇 로봇. A move slides until it is blocked, so the search is by hand.
use judge_solutions::grid::{Grid, ORTHOGONAL};
use proconio::{input, marker::Chars};
use std::collections::VecDeque;

fn main() {
    input! { rows: [Chars] } // the number of rows, and then the strings of `board`
    let board = Grid::from(rows);
    let robot = board.points().find(|&at| board[at] == 'R').unwrap();
    let mut seen = Grid::new(board.rows(), board.cols(), false);
    seen[robot] = true;
    let mut queue = VecDeque::from([(robot, 0)]);
    while let Some((at, moves)) = queue.pop_front() {
        if board[at] == 'G' {
            return println!("{moves}");
        }
        for step in ORTHOGONAL {
            let mut to = at;
            while board.get(to + step).is_some_and(|&cell| cell != 'D') {
                to += step;
            }
            if !seen[to] {
                seen[to] = true;
                queue.push_back((to, moves + 1));
            }
        }
    }
    println!("-1");
}
