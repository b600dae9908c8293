//! Makes the catalogue, and proves it again. The game needs none of this. See `docs/puzzles.md`.

mod difficulty;
mod maker;
mod proofs;
