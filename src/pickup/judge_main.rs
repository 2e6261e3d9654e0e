use solver::{Outline, Position};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let rectangles: Vec<[i32; 4]> = (0..next()).map(|_| [next(), next(), next(), next()]).collect();
    let (character, item) = (Position::new(next(), next()), Position::new(next(), next()));
    let walk = Outline::new(&rectangles).walk(character, item);
    println!("{}", walk.map_or(-1, |walk| walk.len() as i32 - 1));
}
