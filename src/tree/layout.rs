//! A tidy layout, after Reingold and Tilford: subtrees are pushed together until they are a column
//! apart on some level, and a parent stands midway over its children.

use super::fold::Slot;

/// The leftmost and the rightmost column on each level of a subtree, from its root's column.
type Contour = Vec<(f32, f32)>;

/// The column of each slot, the leftmost being 0.
pub(super) fn columns(slots: &[Slot]) -> Vec<f32> {
    let mut contours = vec![Contour::new(); slots.len()];
    // At first each is measured from its parent.
    let mut columns = vec![0.0; slots.len()];
    for (index, slot) in slots.iter().enumerate().rev() {
        let (mut below, mut last) = (Contour::new(), 0.0);
        for &child in &slot.children {
            last = append(&mut below, &std::mem::take(&mut contours[child]));
            columns[child] = last;
        }
        let middle = last / 2.0;
        slot.children.iter().for_each(|&child| columns[child] -= middle);
        let centred = below.iter().map(|(left, right)| (left - middle, right - middle));
        contours[index] = std::iter::once((0.0, 0.0)).chain(centred).collect();
    }
    columns[0] = -contours[0].iter().map(|&(left, _)| left).fold(0.0, f32::min);
    for (index, slot) in slots.iter().enumerate() {
        slot.children.iter().for_each(|&child| columns[child] += columns[index]);
    }
    columns
}

/// Puts `next` as near to the right of `placed` as it can go, and gives its root's column.
fn append(placed: &mut Contour, next: &Contour) -> f32 {
    let gaps = placed.iter().zip(next).map(|((_, right), (left, _))| right - left + 1.0);
    let shift = gaps.fold(0.0, f32::max);
    for (level, &(left, right)) in next.iter().enumerate() {
        match placed.get_mut(level) {
            Some(edges) => edges.1 = right + shift,
            None => placed.push((left + shift, right + shift)),
        }
    }
    shift
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn nodes_keep_their_order_and_a_column_apart_under_the_middle_of_their_parent() {
        for seed in 0..200 {
            let (mut rng, mut slots) = (Rng::new(seed), Vec::<Slot>::new());
            let mut parent = 0;
            for index in 0..60 {
                // Parents that never go back add the nodes level by level, from the left.
                parent = (parent + rng.below(3) as usize).min(index.max(1) - 1);
                let row = slots.get_mut(parent).map_or(0, |parent| {
                    parent.children.push(index);
                    parent.row + 1
                });
                let children = Vec::new();
                slots.push(Slot { id: 0, row, children, rank: 0, is_stub: false, hidden: None });
            }
            let columns = columns(&slots);
            assert_eq!(columns.iter().copied().fold(f32::MAX, f32::min), 0.0);
            for (index, slot) in slots.iter().enumerate() {
                if slots.get(index + 1).is_some_and(|next| next.row == slot.row) {
                    assert!(columns[index + 1] - columns[index] > 0.999, "seed {seed}");
                }
                if let (Some(&first), Some(&last)) = (slot.children.first(), slot.children.last()) {
                    assert!((columns[first] + columns[last] - 2.0 * columns[index]).abs() < 0.001);
                }
            }
        }
    }
}
