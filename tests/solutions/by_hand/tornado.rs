// BOJ 20057, 마법사 상어와 토네이도, without the helpers. The statement's 5x5 picture is turned by index.
use proconio::input;

fn main() {
    input! { n: usize, mut sand: [[i64; n]; n] }
    let mut percent =
        [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]];
    let (dr, dc) = ([0, 1, 0, -1], [-1, 0, 1, 0]);
    let mut seen = vec![vec![false; n]; n];
    let (mut r, mut c, mut way, mut lost) = (n as i64 / 2, n as i64 / 2, 0, 0);
    while (r, c) != (0, 0) {
        seen[r as usize][c as usize] = true;
        r += dr[way];
        c += dc[way];
        let all = std::mem::take(&mut sand[r as usize][c as usize]);
        let mut shares = percent.map(|row| row.map(|part| all * part / 100));
        let blown: i64 = shares.iter().flatten().sum();
        shares[(2 + dr[way]) as usize][(2 + dc[way]) as usize] = all - blown;
        for index in 0..25 {
            let (row, col) = (r + index / 5 - 2, c + index % 5 - 2);
            let share = shares[index as usize / 5][index as usize % 5];
            if row.min(col) < 0 || row.max(col) >= n as i64 {
                lost += share;
            } else {
                sand[row as usize][col as usize] += share;
            }
        }
        // The tornado turns as soon as the cell on its left is new.
        let turned = (way + 1) % 4;
        if !seen[(r + dr[turned]) as usize][(c + dc[turned]) as usize] {
            way = turned;
            percent = std::array::from_fn(|i| std::array::from_fn(|j| percent[j][4 - i]));
        }
    }
    println!("{lost}");
}
