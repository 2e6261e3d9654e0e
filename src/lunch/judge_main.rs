use grid::Point;
use solver::{Room, Stair};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    for case in 1..=next() {
        let size = next();
        let (mut people, mut stairs) = (Vec::new(), Vec::new());
        for index in 0..size * size {
            let at = Point::new(index / size + 1, index % size + 1);
            match next() {
                0 => {}
                1 => people.push(at),
                length => stairs.push(Stair { at, length }),
            }
        }
        let room = Room { size, people, stairs: [stairs[0], stairs[1]] };
        println!("#{} {}", case, solver::schedule(&room).minutes);
    }
}
