use grid::Point;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (size, people) = (next(), next());
    let cells = (0..size * size).map(|index| Point::new(index / size + 1, index % size + 1));
    let camps = cells.filter(|_| next() == 1).collect();
    let stores = (0..people).map(|_| Point::new(next(), next())).collect();
    println!("{}", solver::simulate(&solver::Town { size, camps, stores }).minutes);
}
