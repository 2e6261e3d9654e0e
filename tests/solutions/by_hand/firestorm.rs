// BOJ 20058, 마법사 상어와 파이어스톰, without the helpers. The grid has a border of zeros.
use itertools::iproduct;
use proconio::input;

fn take_block(ice: &mut [Vec<u32>], r: usize, c: usize) -> usize {
    if std::mem::take(&mut ice[r][c]) == 0 {
        return 0;
    }
    let around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
    1 + around.iter().map(|&(r, c)| take_block(ice, r, c)).sum::<usize>()
}

fn main() {
    input! { n: u32, q: usize, rows: [[u32; 1 << n]; 1 << n], levels: [u32; q] }
    let size = 1 << n;
    let mut ice = vec![vec![0; size + 2]; size + 2];
    iproduct!(0..size, 0..size).for_each(|(r, c)| ice[r + 1][c + 1] = rows[r][c]);
    for level in levels {
        let side = 1 << level;
        let mut turned = ice.clone();
        for (r, c) in iproduct!(0..size, 0..size) {
            let (i, j) = (r % side, c % side);
            turned[r - i + j + 1][c - j + side - i] = ice[r + 1][c + 1];
        }
        for (r, c) in iproduct!(1..=size, 1..=size) {
            let around = [turned[r - 1][c], turned[r + 1][c], turned[r][c - 1], turned[r][c + 1]];
            let melts = turned[r][c] > 0 && around.iter().filter(|&&it| it > 0).count() < 3;
            ice[r][c] = turned[r][c] - u32::from(melts);
        }
    }
    println!("{}", ice.iter().flatten().sum::<u32>());
    let blocks = iproduct!(1..=size, 1..=size).map(|(r, c)| take_block(&mut ice, r, c));
    println!("{}", blocks.max().unwrap());
}
