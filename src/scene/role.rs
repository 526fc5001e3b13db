//! Colour roles, and the themes that map them to colours. The hues start from Okabe and Ito's.

macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident $name:literal $light:literal $dark:literal;)+) => {
        /// What a colour stands for. A page can set each as `--stepboard-<name>`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Role {
            $($(#[$doc])* $role,)+
        }

        impl Role {
            /// Every role, in order.
            pub const ALL: &[Role] = &[$(Role::$role,)+];
            const NAMES: &[&str] = &[$($name,)+];
        }

        impl Palette {
            /// For a light page, and for print.
            pub const LIGHT: Self = Self([$($light,)+]);
            /// For a dark page.
            pub const DARK: Self = Self([$($dark,)+]);
        }
    };
}

roles! {
    /// Nothing: not painted.
    Clear "clear" 0x0000_0000 0x0000_0000;
    /// The card behind the board.
    Paper "paper" 0xffff_ffff 0x1a1f_29ff;
    /// Text and marks on paper, a floor or any tint.
    Ink "ink" 0x1c24_33ff 0xe9ed_f3ff;
    /// Lesser text.
    Muted "muted" 0x5560_73ff 0xa6b0_c0ff;
    /// Thin lines.
    Line "line" 0xc5cb_d6ff 0x4a54_66ff;
    /// Text and marks on a strong colour.
    OnStrong "on-strong" 0xffff_ffff 0x0d11_18ff;
    /// A wall.
    Wall "wall" 0x2b34_45ff 0x0a0d_13ff;
    /// A free cell.
    Floor "floor" 0xf6f4_efff 0x3a43_54ff;
    /// A tint: a cell that a search has finished with.
    Visited "visited" 0xa9cf_ecff 0x2858_7eff;
    /// A tint: a cell waiting in a queue or a heap, or the part being worked on.
    Frontier "frontier" 0xfbdf_9dff 0x7d5f_1cff;
    /// A tint: a cell that a second search has finished with.
    Second "second" 0xcf9c_c2ff 0x6c43_66ff;
    /// A tint: a dead end or a dead square.
    DeadTint "dead-tint" 0xf7d9_c8ff 0x6e3f_2eff;
    /// A tint: a cell that can be reached, or is right.
    GoodTint "good-tint" 0xa8dc_c6ff 0x2060_4fff;
    /// Strong: the path, the start, the worker.
    Path "path" 0x0072_b2ff 0x6cc0_f2ff;
    /// Strong: what is moving now. Write on it in `Black`.
    Current "current" 0xe69f_00ff 0xf5b8_33ff;
    /// Strong: a goal, or something right.
    Goal "goal" 0x007d_5bff 0x3fd0_a4ff;
    /// Strong: a dead end, or something wrong.
    Dead "dead" 0xc24e_00ff 0xff94_5cff;
    /// Strong: a second path, such as a student's.
    Other "other" 0xa345_7fff 0xe79c_c8ff;
    /// The lightest ground that costs more than floor.
    Terrain1 "terrain-1" 0xe4e6_c3ff 0x454f_48ff;
    /// Heavier ground.
    Terrain2 "terrain-2" 0xcfd1_9aff 0x525b_40ff;
    /// Heavier still.
    Terrain3 "terrain-3" 0xbdb4_7fff 0x625f_38ff;
    /// The heaviest ground.
    Terrain4 "terrain-4" 0xa994_6cff 0x7360_36ff;
    /// A wall that stands on paper, as in a warehouse.
    Brick "brick" 0x4651_66ff 0x7c88_9eff;
    /// A crate.
    Crate "crate" 0xdda4_5cff 0xd09a_55ff;
    /// A crate's frame.
    CrateEdge "crate-edge" 0x8a5a_22ff 0x6f46_18ff;
    /// A wooden board or peg. Write on it in `WoodLine`.
    Wood "wood" 0xe9c8_8cff 0xc3a0_66ff;
    /// Lines on wood.
    WoodLine "wood-line" 0x5f45_1cff 0x3f2d_10ff;
    /// A black stone; dark in every theme.
    Black "black" 0x1b1e_25ff 0x1113_18ff;
    /// A white stone; light in every theme.
    White "white" 0xfbfa_f7ff 0xf3f1_ecff;
    /// Translucent black, for weight.
    Shadow "shadow" 0x0000_0033 0x0000_0055;
    /// Translucent white, for a highlight.
    Shine "shine" 0xffff_ff40 0xffff_ff38;
    /// The first of six colours that tell things apart. Write on them in `Black`.
    Series1 "series-1" 0x56b4_e9ff 0x56b4_e9ff;
    /// The second.
    Series2 "series-2" 0xf0ad_2eff 0xf0ad_2eff;
    /// The third.
    Series3 "series-3" 0x3dbf_98ff 0x3dbf_98ff;
    /// The fourth.
    Series4 "series-4" 0xd98f_b9ff 0xd98f_b9ff;
    /// The fifth.
    Series5 "series-5" 0xe6da_4aff 0xe6da_4aff;
    /// The sixth.
    Series6 "series-6" 0xf08a_4bff 0xf08a_4bff;
}

impl Role {
    /// Its name in a custom property.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// One of the six colours that tell things apart, in rotation.
    pub(crate) fn series(index: usize) -> Self {
        Self::ALL[Self::Series1 as usize + index % 6]
    }
}

/// A colour for each role, as `0xRRGGBBAA`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([u32; Role::ALL.len()]);

impl Palette {
    /// The colour of `role`.
    pub fn rgba(&self, role: Role) -> u32 {
        self.0[role as usize]
    }

    /// Changes the colour of `role`.
    pub fn set(&mut self, role: Role, rgba: u32) {
        self.0[role as usize] = rgba;
    }

    /// The colour of `role` as CSS and SVG write it.
    pub fn css(&self, role: Role) -> String {
        match self.rgba(role) {
            rgba if rgba & 0xff == 0xff => format!("#{:06x}", rgba >> 8),
            rgba => format!("#{rgba:08x}"),
        }
    }
}
