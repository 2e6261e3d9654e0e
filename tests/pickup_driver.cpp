// Stands in for the Programmers judge. It calls solution() twice on the case, with another case in
// between, so that state kept between calls shows.

#include <iostream>
#include <vector>

int solution(std::vector<std::vector<int>> rectangle, int characterX, int characterY, int itemX,
             int itemY);

int main() {
    int n, x1, y1, x2, y2;
    std::cin >> n;
    std::vector<std::vector<int>> rectangles(n, std::vector<int>(4));
    for (auto& r : rectangles) std::cin >> r[0] >> r[1] >> r[2] >> r[3];
    std::cin >> x1 >> y1 >> x2 >> y2;
    const int first = solution(rectangles, x1, y1, x2, y2);
    const int between = solution({{1, 1, 50, 50}}, 1, 1, 50, 50);
    const int second = solution(rectangles, x1, y1, x2, y2);
    std::cout << second << '\n';
    return first == second && between == 98 ? 0 : 1;
}
