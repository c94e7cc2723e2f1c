//! Small bitboards. A *ring* is a byte with a bit for each neighbour of a square, in reading
//! order. A *window* is the 8×8 squares around one, where the rings of nearby squares can meet.

/// The column and row steps to the squares of a ring. Bit `7 - i` is opposite to bit `i`.
pub const RING: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The bit of the square that a window is laid around.
pub const CENTRE: usize = 3 * 8 + 3;

/// The window bit of each square of the centre's ring.
pub const RING_BITS: [usize; 8] = [18, 19, 20, 26, 28, 34, 35, 36];

/// The ring of the square at the window's bit `at`, which is within two steps of the centre.
pub fn window(ring: u8, at: usize) -> u64 {
    let ring = u64::from(ring);
    (ring & 7 | (ring & 8) << 5 | (ring & 16) << 6 | (ring & 224) << 11) << (at - 9)
}

/// The set bits, lowest first.
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
