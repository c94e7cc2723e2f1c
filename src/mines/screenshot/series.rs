//! Looks into a series of numbers: between its values, and for its peaks.

/// The value at a place between two indices, and nothing outside.
pub fn between(values: &[f32], place: f32) -> f32 {
    let index = place as usize;
    match values.get(index..index + 2) {
        Some(&[low, high]) if place >= 0.0 => low + (high - low) * (place - index as f32),
        _ => 0.0,
    }
}

/// The index of the first of the greatest values.
pub fn peak(values: &[f32]) -> usize {
    (0..values.len()).fold(0, |best, index| if values[index] > values[best] { index } else { best })
}

/// The indices of the greatest values above zero, from the greatest down.
pub fn greatest(mut values: Vec<f32>, most: usize) -> Vec<usize> {
    let mut indices = Vec::new();
    while indices.len() < most {
        let index = peak(&values);
        match values.get_mut(index) {
            Some(value) if *value > 0.0 => *value = 0.0,
            _ => break,
        }
        indices.push(index);
    }
    indices
}
