// The `main` that is appended to the learner's file. It reads a test case as whitespace-separated
// numbers, calls `solution`, and writes the result to returned.txt.
fn main() {
    fn number<T: std::str::FromStr>(tokens: &mut std::str::SplitWhitespace<'_>) -> T {
        tokens.next().and_then(|token| token.parse().ok()).expect("a number")
    }
    let text = std::io::read_to_string(std::io::stdin()).expect("the input");
    let t = &mut text.split_whitespace();
    let count: usize = number(t);
    let rectangle: Vec<Vec<_>> = (0..count).map(|_| (0..4).map(|_| number(t)).collect()).collect();
    let value = solution(rectangle, number(t), number(t), number(t), number(t));
    std::fs::write("returned.txt", value.to_string()).expect("room for the result");
}
