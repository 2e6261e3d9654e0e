//! Programmers 87694, 아이템 줍기. The problem and the idea are in [`solver`].

mod cases;
mod checks;
mod command;
mod drawing;
mod explain;
mod input;
pub mod mistakes;
mod snippet;
pub mod solver;

pub use command::main;
pub use solver::{Position, Terrain};

use crate::Error;
use crate::common::text::Format;

/// Finds a shortest walk along the boundary: every position from the character to the item.
///
/// The judge's answer is the number of steps, one less than the number of positions. `None` means
/// that no walk joins the two, for which the binary prints -1.
///
/// # Errors
///
/// If the terrain is past a limit (1 to 1,000 rectangles, coordinates from 0 to 1,000), if a
/// rectangle has no area or swapped corners, or if a point is off the boundary.
///
/// # Examples
///
/// ```
/// use judge_solutions::pickup;
///
/// let terrains = pickup::parse(b"[[1,1,5,7]], 1, 1, 4, 7")?;
/// let walk = pickup::solve(&terrains[0])?.expect("both are on the outer boundary");
/// assert_eq!(walk.len() - 1, 9);
/// # Ok::<(), judge_solutions::Error>(())
/// ```
pub fn solve(terrain: &Terrain) -> Result<Option<Vec<Position>>, Error> {
    checks::check(terrain)?;
    Ok(solver::walk(terrain, &solver::Boundary::new(&terrain.rectangles)))
}

/// Reads input as the binary does: plain numbers (`n`, n rectangles, four coordinates), or any
/// number of cases copied from the site or from code, such as `[[1,1,5,7]], 1, 1, 4, 7`.
///
/// # Errors
///
/// If the input is malformed, ambiguous or past a limit, or has a terrain that [`solve`] refuses.
pub fn parse(bytes: &[u8]) -> Result<Vec<Terrain>, Error> {
    Terrain::parse(bytes)
}
