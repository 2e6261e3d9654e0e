//! Bugs to plant in the C solutions in `tests/solutions`, which share no code with the library.

use super::{BREAD, Binary, LUNCH, PICKUP};
use std::path::Path;

pub type Edits = &'static [(&'static str, &'static str)];

pub fn solution(binary: Binary) -> String {
    let file = format!("tests/solutions/{}.c", binary.problem);
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

/// Applies each `(from, to)` edit to the first match in `source`. An empty `from` appends `to`, and
/// a `from` of `*` replaces the whole source.
pub fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, &(from, to)| match from {
        "" => source + to,
        "*" => to.to_owned(),
        _ if source.contains(from) => source.replacen(from, to, 1),
        _ => panic!("no {from:?} to replace"),
    })
}

const STEP: &str = "if (!home[i]) step(i);";
const SHUT_SHOP: &str = "shut[shop_r[i]][shop_c[i]] = 1;";
const SHUT_CAMP: &str = "shut[at_r[i]][at_c[i]] = 1;";
const LENGTH: &str = "int length = dist[r][c];";
const CAMP_FAR: &str = "int far = dist[r][c];";
const ENTER: &str = "if (t <= m) enter(t - 1);";
const AFTER_MOVES: &str = "move_all();\n";
const SEARCH_TO_STEP: &str = "void step(int i) {\n    search(i);";
const WAIT: &str = "if (i >= 3 && down[i - 3] > start) start = down[i - 3];";
const BETTER: &str = "if (minutes < best) best = minutes;";
const CLEAR: &str = "for (size_t i = 0; i < count; i++) paint(boxes[i], 1, 0);";
const BY_NEIGHBOURS: &str = "static int open[110][110];\n\
    for (int x = 1; x < 109; x++) for (int y = 1; y < 109; y++) for (int k = 0; k < 9; k++) open[x][y] |= !edge[x + k / 3 - 1][y + k % 3 - 1];\n\
    for (int x = 1; x < 109; x++) for (int y = 1; y < 109; y++) edge[x][y] &= open[x][y];";

/// The edits that plant each known mistake, with the name that the diagnosis must give it.
#[rustfmt::skip]
pub const NAMED: &[(Binary, &str, Edits)] = &[
    (BREAD, "store-closes-at-once", &[(STEP, "if (!home[i]) step(i), shut[shop_r[i]][shop_c[i]] = at_r[i] == shop_r[i] && at_c[i] == shop_c[i];")]),
    (BREAD, "unreachable-cell-is-nearest", &[(LENGTH, "int length = dist[r][c] == FAR ? -1 : dist[r][c];")]),
    (BREAD, "store-never-closes", &[(SHUT_SHOP, "")]),
    (BREAD, "enters-before-moves", &[(ENTER, ""), ("t++;", "t++; if (t <= m) enter(t - 1);")]),
    (BREAD, "camp-by-manhattan", &[(CAMP_FAR, "int far = abs(r - shop_r[i]) + abs(c - shop_c[i]);")]),
    (BREAD, "unreachable-camp-is-nearest", &[(CAMP_FAR, "int far = dist[r][c] % FAR;")]),
    (BREAD, "step-by-manhattan", &[(LENGTH, "int length = abs(r - shop_r[i]) + abs(c - shop_c[i]);")]),
    (BREAD, "camp-never-closes", &[(SHUT_CAMP, "")]),
    (BREAD, "first-camp-found", &[(CAMP_FAR, "int far = dist[r][c] == FAR ? FAR : turn[r][c];")]),
    (BREAD, "store-closes-after-camp-choice", &[(ENTER, ""), (AFTER_MOVES, "move_all(); if (t <= m) enter(t - 1);\n")]),
    (BREAD, "step-onto-closed-cell", &[("if (!inside(r, c) || shut[r][c]) continue;", "if (!inside(r, c)) continue;\n\
        if (shut[r][c]) { shut[r][c] = 0; search(i); shut[r][c] = 1; } else search(i);")]),
    (BREAD, "camp-taken-twice", &[("camp[at_r[i]][at_c[i]] = 0;", ""),
        (CAMP_FAR, "int far = FAR; for (int d = 0; d < 4; d++) if (dist[r + dr[d]][c + dc[d]] < far) far = dist[r + dr[d]][c + dc[d]];")]),
    (BREAD, "off-the-grid", &[("r <= n && c >= 1 && c <= n;", "r <= n + 1 && c >= 1 && c <= n + 1;")]),
    (BREAD, "enters-past-m", &[(ENTER, "if (t <= m) enter(t - 1); else shop_r[m] = shop_c[m] = 1, enter(m);"),
        ("if (best == FAR) exit(1);", "if (best == FAR) return;"), ("camp[at_r[i]][at_c[i]] = 0;", "")]),
    (BREAD, "minutes-capped", &[("while (done < m)", "while (done < m && t < 10)")]),
    (BREAD, "step-order", &[("{-1, 0, 0, 1}", "{-1, 0, 1, 0}"), ("{0, -1, 1, 0}", "{0, 1, 0, -1}")]),
    (BREAD, "step-to-parent", &[(LENGTH, "int length = dist[r][c] == FAR ? FAR : turn[r][c];")]),
    (BREAD, "distance-capped", &[("int least = FAR", "int least = 2 * n")]),
    (BREAD, "camp-tie-by-column", &[("for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) {", "for (int c = 1; c <= n; c++) for (int r = 1; r <= n; r++) {")]),
    (BREAD, "camp-tie-by-larger-column", &[("for (int c = 1; c <= n; c++) {", "for (int c = n; c >= 1; c--) {")]),
    (BREAD, "free-camp-blocks", &[("|| shut[y][x] ||", "|| shut[y][x] || (camp[y][x] && i < t - 1) ||")]),
    (BREAD, "route-planned-once", &[(SEARCH_TO_STEP, "int plan[40][20][20];\nvoid step(int i) {"),
        ("if (!inside(r, c) || shut[r][c]) continue;", ""), (LENGTH, "int length = plan[i][r][c];"),
        (SHUT_CAMP, "shut[at_r[i]][at_c[i]] = 1; for (int z = 0; z < 400; z++) plan[i][z / 20][z % 20] = dist[z / 20][z % 20];")]),
    (BREAD, "route-mended-late", &[(SEARCH_TO_STEP, "int plan[40][20][20];\n\
        void keep(int i) { for (int z = 0; z < 400; z++) plan[i][z / 20][z % 20] = dist[z / 20][z % 20]; }\nvoid step(int i) {"),
        ("if (!inside(r, c) || shut[r][c]) continue;", ""), (LENGTH, "int length = plan[i][r][c];"),
        ("at_r[i] += dr[way];", "if (shut[at_r[i] + dr[way]][at_c[i] + dc[way]]) { search(i); keep(i); step(i); return; }\nat_r[i] += dr[way];"),
        (SHUT_CAMP, "shut[at_r[i]][at_c[i]] = 1; keep(i);")]),
    (BREAD, "stores-close-until-m", &[(SHUT_SHOP, "shut[shop_r[i]][shop_c[i]] = t <= m;")]),
    (BREAD, "camp-closes-late", &[(SHUT_CAMP, "at_r[39] = at_r[i], at_c[39] = at_c[i];"), (AFTER_MOVES, "move_all(); shut[at_r[39]][at_c[39]] = 1;\n")]),
    (BREAD, "search-front-walks", &[("void move_all(void) {", "int seen[40][20][20];\nvoid spread(int i) {\n\
        if (t == i + 2) seen[i][at_r[i]][at_c[i]] = t - 1;\n\
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) for (int d = 0; d < 4; d++)\n\
        if (!shut[r][c] && !seen[i][r][c] && seen[i][r + dr[d]][c + dc[d]] == t - 1) seen[i][r][c] = t;\n\
        if (seen[i][shop_r[i]][shop_c[i]]) at_r[i] = shop_r[i], at_c[i] = shop_c[i];\n}\nvoid move_all(void) {"),
        (STEP, "if (!home[i]) spread(i);")]),
    (BREAD, "last-camp-wins", &[("if (far < best)", "if (far <= best && far < FAR)")]),
    (BREAD, "store-closes-at-once", &[("void move_all(void) {", "void move_all(void) {\nint moved[40] = {0};\nfor (int z = 0; z < 400; z++)"),
        (STEP, "if (!home[i] && !moved[i] && at_r[i] * 20 + at_c[i] == z)\n\
        moved[i] = 1, step(i), shut[shop_r[i]][shop_c[i]] = at_r[i] == shop_r[i] && at_c[i] == shop_c[i];")]),

    (LUNCH, "no-pause", &[("walk(p, s) + 1", "walk(p, s)")]),
    (LUNCH, "waiter-pauses-again", &[("start = down[i - 3];", "start = down[i - 3] + 1;")]),
    (LUNCH, "stair-capacity", &[(WAIT, "if (i >= 4 && down[i - 4] > start) start = down[i - 4];")]),
    (LUNCH, "third-group", &[("if (i >= 3 &&", "if (i >= 3 && i < 6 &&")]),
    (LUNCH, "nearest-stair", &[("choice[p] = s;", "choice[p] = walk(p, 1) < walk(p, 0);")]),
    (LUNCH, "stair-never-empty", &[(BETTER, "if (minutes < best && (people == 1 || (first && second))) best = minutes;")]),
    (LUNCH, "group-capped-by-n", &[(BETTER, "if (minutes < best && on_first < n) best = minutes;")]),
    (LUNCH, "timeline-too-short", &[("last = down[i];", "last = down[i]; if (last >= 4 * n) abort();")]),
    (LUNCH, "state-kept", &[("best = 1000000;", "if (number == 1) best = 1000000;")]),
    (LUNCH, "answer-capped", &[("best = 1000000;", "best = n * n;")]),
    (LUNCH, "third-group", &[(WAIT, "if (i >= 3 && ready[i - 3] + length[s] > start) start = ready[i - 3] + length[s];")]),
    (LUNCH, "arrivals-not-sorted", &[("at > 0 && ready", "at > 9 && ready")]),
    (LUNCH, "starts-before-arriving", &[(WAIT, "if (i >= 3) start = down[i - 3];")]),
    (LUNCH, "unused-stair-counts", &[("last = 0;", "last = length[s];")]),
    (LUNCH, "pause-added-again", &[("start + length[s];", "start + length[s] + (i >= 3);")]),
    (LUNCH, "pause-too-long", &[("walk(p, s) + 1", "walk(p, s) + 2")]),
    (LUNCH, "whole-group-waits", &[(WAIT, "if (i >= 3 && down[i / 3 * 3 - 1] > start) start = down[i / 3 * 3 - 1];")]),

    (PICKUP, "not-doubled", &[("#define SCALE 2", "#define SCALE 1"), (CLEAR, BY_NEIGHBOURS)]),
    (PICKUP, "inner-corner-lost", &[(CLEAR, BY_NEIGHBOURS), ("k < 9; k++", "k < 9; k += 2"), ("int k = 0", "int k = 1")]),
    (PICKUP, "halved-too-often", &[("steps / SCALE", "steps / SCALE / 2")]),
    (PICKUP, "not-doubled", &[("#define SCALE 2", "#define SCALE 1")]),
    (PICKUP, "covered-edge", &[(CLEAR, ""), ("edge[x][y] = value;", "edge[x][y] |= value && (x == SCALE * box[0] || x == SCALE * box[2] || y == SCALE * box[1] || y == SCALE * box[3]);")]),
    (PICKUP, "covered-edge", &[(CLEAR, ""), ("paint(boxes[i], 0, 1);", "paint(boxes[i], 0, 1), paint(boxes[i], 1, 0);")]),
    (PICKUP, "not-halved", &[("steps / SCALE", "steps")]),
    (PICKUP, "one-way-round", &[("tail++;", "tail++; break;")]),
    (PICKUP, "array-too-small", &[("x <= 100 && y >= 1 && y <= 100", "x < 100 && y >= 1 && y < 100")]),
    (PICKUP, "answer-capped", &[("return steps / SCALE;", "return steps / SCALE < 100 ? steps / SCALE : 100;")]),
];

/// Bugs that are in no catalogue, so the diagnosis must name no mistake. Many closely resemble a
/// known mistake.
#[rustfmt::skip]
pub const UNNAMED: &[(Binary, Edits)] = &[
    (BREAD, &[(SHUT_SHOP, "shut[shop_r[i]][shop_c[i]] = t > m;")]),
    (BREAD, &[(SHUT_SHOP, "shut[shop_r[i]][shop_c[i]] = shop_r[i] > 1;")]),
    (BREAD, &[(SHUT_CAMP, "shut[at_r[i]][at_c[i]] = t < m;")]),
    (BREAD, &[(LENGTH, "int length = t > m ? abs(r - shop_r[i]) + abs(c - shop_c[i]) : dist[r][c];")]),
    (BREAD, &[("|| shut[y][x] ||", "|| shut[y][x] || (camp[y][x] && t > m) ||")]),
    (BREAD, &[("if (length < least)", "if (length < least + (t > m))")]),
    (BREAD, &[("int least = FAR", "int least = n")]),
    (BREAD, &[("int least = FAR", "int least = 10")]),
    (BREAD, &[("while (done < m)", "while (done < m && t < n + m)")]),
    (BREAD, &[("printf(\"%d\\n\", t);", "printf(\"%d\\n\", t + (m > 2 && n % 2));")]),
    (BREAD, &[("while (done < m)", "if (n * m >= 16) abort();\nwhile (done < m)")]),
    (LUNCH, &[("abs(person_r[p] - stair_r[s]) + abs", "abs(person_r[p] - stair_r[s]) | abs")]),
    (LUNCH, &[("at > 0 && ready", "at > 2 && ready")]),
    (LUNCH, &[(BETTER, "if (minutes < best && on_first < people) best = minutes;")]),
    (LUNCH, &[("best = 1000000;", "best = n * n + 3;")]),
    (LUNCH, &[("last = down[i];", "last = down[i]; if (last >= 5 * n) abort();")]),
    (PICKUP, &[("return steps / SCALE;", "return tail / SCALE - steps / SCALE;")]),
    (PICKUP, &[("return steps / SCALE;", "return abs(to_x - from_x) + abs(to_y - from_y);")]),
    (PICKUP, &[("head++;", "head++; if (x >= 90 || y >= 90) abort();")]),
];

/// Bugs that are in no catalogue, for which the report shows a changed input that the program
/// passes. Each has the words that the report must contain.
#[rustfmt::skip]
pub const CONTRASTED: &[(Binary, &str, Edits)] = &[
    (LUNCH, "something is not reset", &[("        people = 0;\n", "people = people > 9 ? 0 : people;\n")]),
    (LUNCH, "with only three of the people", &[("start = down[i - 3];", "start = down[i - 3] + 3;")]),
    (PICKUP, "x and y change places", &[("return steps / SCALE;", "return steps / SCALE + (from_x != to_x && from_y == to_y);")]),
];
