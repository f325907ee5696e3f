//! Positions, games, trees and cards as pictures.
