//! The canvases: painting, zooming, and turning pixels and keys into cells.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::screen::Screen;
use super::tree::Link;
use crate::grid::{Cell, Direction};
use crate::puzzle::Input;
use crate::scene::canvas::Canvas;
use crate::scene::{Area, Lattice, Legend, Palette, Point, Role, Scene, Shape, View};
use crate::tree::actions;

/// What one canvas shows. Only Compare has several.
#[derive(Default)]
struct CanvasState {
    /// Kept while sprites glide.
    scene: Option<Scene>,
    /// Where the sprites set out from, and where they were last painted.
    from: Vec<(u32, Point)>,
    painted: Vec<(u32, Point)>,
}

pub(super) struct Stage {
    view: View,
    palette: Palette,
    canvases: Vec<CanvasState>,
    /// The shape of the last scene, which outlives it.
    area: Area,
    lattice: Option<Lattice>,
    /// The cell under the mouse, or named by the entry under it.
    pub lit: Option<Cell>,
    pub cursor: Option<Cell>,
    /// Where the cursor was, for when it comes back.
    resting: Option<Cell>,
    /// The canvas under the pointer, and the link on which it went down.
    pub pointed_canvas: usize,
    pressed: Option<Link>,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            view: View::default(),
            palette: Palette::LIGHT,
            canvases: Vec::new(),
            area: Area::new(0.0, 0.0, 1.0, 1.0),
            lattice: None,
            lit: None,
            cursor: None,
            resting: None,
            pointed_canvas: 0,
            pressed: None,
        }
    }
}

impl Stage {
    pub fn invalidate(&mut self) {
        self.canvases.iter_mut().for_each(|canvas| canvas.scene = None);
    }

    /// For a different board.
    pub fn reset(&mut self) {
        let view = View::new(self.view.lang, self.view.width, self.view.height);
        *self = Self { view, palette: self.palette.clone(), ..Self::default() };
    }

    /// Pans just enough to bring `part` into sight.
    pub fn reveal(&mut self, part: Area) {
        if self.view.zoom() > 1.0 {
            self.view.reveal(self.area, part);
            self.invalidate();
        }
    }

    fn locate(&self, x: f32, y: f32) -> (Option<Cell>, Point) {
        let at = self.view.locate(self.area, Point::new(x, y));
        (self.lattice.and_then(|lattice| lattice.cell_at(at)), at)
    }

    fn overlay(&self, scale: f32) -> Vec<Shape> {
        let ring = |cell: Option<Cell>, pixels: f32, role| {
            let area = self
                .lattice
                .filter(|lattice| cell.is_some_and(|c| lattice.size.contains(c)))?
                .area_of(cell?);
            let area = area.grown((5.0 / scale - area.width / 2.0).max(0.0));
            Some(Shape::rect(area, 4.0 / scale, Role::Clear).stroke(pixels / scale, role))
        };
        let rings = [
            ring(self.lit, 2.0, Role::Current),
            ring(self.cursor, 6.0, Role::White),
            ring(self.cursor, 3.0, Role::Black),
        ];
        rings.into_iter().flatten().collect()
    }
}

impl Screen {
    /// Builds the scene of a canvas, unless it is still good.
    fn prepare(&mut self, index: usize) {
        let stage = &mut self.stage;
        stage.view.lang = self.lang;
        if stage.canvases.len() <= index {
            stage.canvases.resize_with(index + 1, CanvasState::default);
        }
        if stage.canvases[index].scene.is_some() {
            return;
        }
        let mut scene = self.board.scene_of(index, &stage.view);
        if index == 0 {
            let size = |lattice: Option<Lattice>| lattice.map(|lattice| lattice.size);
            if size(scene.lattice) != size(stage.lattice) {
                stage.reset();
                stage.canvases.push(CanvasState::default());
                scene = self.board.scene_of(index, &stage.view);
            }
            (stage.area, stage.lattice) = (scene.area(), scene.lattice);
        }
        let canvas = &mut stage.canvases[index];
        canvas.from.clone_from(&canvas.painted);
        canvas.scene = Some(scene);
    }

    pub(super) fn prepared(&mut self, index: usize) -> Option<(&Scene, &View)> {
        self.prepare(index);
        Some((self.stage.canvases.get(index)?.scene.as_ref()?, &self.stage.view))
    }

    fn locate(&mut self, x: f32, y: f32) -> (Option<Cell>, Point) {
        if self.stage.lattice.is_none() {
            self.prepare(0);
        }
        self.stage.locate(x, y)
    }
}

#[wasm_bindgen]
impl Screen {
    /// Sets the size of each canvas, in CSS pixels.
    pub fn resize(&mut self, width: f32, height: f32) {
        let view = &mut self.stage.view;
        if (view.width, view.height) != (width, height) && width >= 1.0 && height >= 1.0 {
            (view.width, view.height) = (width, height);
            self.stage.invalidate();
        }
    }

    /// The zoom and the pan, for another screen to take up.
    pub fn viewpoint(&self) -> Vec<f32> {
        self.stage.view.viewpoint().into()
    }

    /// Takes up what [`Self::viewpoint`] gave.
    #[wasm_bindgen(js_name = setViewpoint)]
    pub fn set_viewpoint(&mut self, viewpoint: &[f32]) {
        // The first scene of a board resets the view.
        self.prepare(0);
        self.stage.view.set_viewpoint(viewpoint.try_into().unwrap_throw());
        self.stage.invalidate();
    }

    /// Sets a colour for each role, as `0xRRGGBBAA`.
    #[wasm_bindgen(js_name = setPalette)]
    pub fn set_palette(&mut self, colours: &[u32]) {
        for (&role, &rgba) in Role::ALL.iter().zip(colours) {
            self.stage.palette.set(role, rgba);
        }
    }

    /// Gets a canvas ready to paint, and tells whether its sprites have just been given new places.
    #[wasm_bindgen(js_name = spritesMoved)]
    pub fn sprites_moved(&mut self, index: usize) -> bool {
        let stale = self.stage.canvases.get(index).is_none_or(|canvas| canvas.scene.is_none());
        self.prepare(index);
        let CanvasState { scene, from, .. } = &self.stage.canvases[index];
        stale
            && scene.as_ref().is_some_and(|scene| {
                scene.sprite_places(from, 0.0) != scene.sprite_places(from, 1.0)
            })
    }

    /// Paints a canvas, with its sprites `share` of the way to their places.
    pub fn paint(
        &mut self,
        index: usize,
        context: &CanvasRenderingContext2d,
        scratch: &HtmlCanvasElement,
        ratio: f32,
        share: f32,
    ) -> Result<(), JsValue> {
        self.prepare(index);
        let overlay = self.stage.overlay(self.stage.view.scale(self.stage.area));
        let CanvasState { scene: Some(scene), from, painted } = &mut self.stage.canvases[index]
        else {
            return Ok(());
        };
        *painted = scene.sprite_places(from, share);
        Canvas { context, scratch, palette: &self.stage.palette, ratio }
            .paint(scene, painted, &overlay)
    }

    /// What the first canvas shows, for someone who cannot see it.
    pub fn title(&mut self) -> String {
        self.prepare(0);
        self.stage.canvases[0]
            .scene
            .as_ref()
            .map(|scene| scene.title.get(self.lang))
            .unwrap_or_default()
    }

    /// The key to the marks on the first `count` canvases.
    pub fn legend(&self, count: usize) -> Ts<Legend> {
        let mut legend = Legend::default();
        let canvases = self.stage.canvases.iter().take(count);
        canvases.filter_map(|canvas| canvas.scene.as_ref()).for_each(|it| legend.include(it));
        super::to_js(&legend, self.lang)
    }

    /// The board's width over its height, its zoom, and the pixels across a cell.
    pub fn shape(&mut self) -> Vec<f32> {
        self.prepare(0);
        let Stage { view, area, lattice, .. } = &self.stage;
        // A tree takes whatever shape it is given, and can always do with zooming.
        let Some(lattice) = lattice else { return vec![1.0, view.zoom(), 0.0] };
        let cell = lattice.area_of(Cell::default()).width;
        vec![area.width / area.height, view.zoom(), cell * view.scale(*area)]
    }

    /// The pixel at the centre of a cell.
    #[wasm_bindgen(js_name = pixelOf)]
    pub fn pixel_of(&mut self, row: u16, col: u16) -> Option<Vec<f32>> {
        self.prepare(0);
        let Stage { view, area, lattice, .. } = &self.stage;
        let (centre, window) =
            (lattice.as_ref()?.area_of(Cell::new(row, col)).centre(), view.window(*area));
        Some(
            [centre.x - window.x, centre.y - window.y]
                .map(|units| units * view.scale(*area))
                .into(),
        )
    }

    /// Zooms about a pixel.
    pub fn zoom(&mut self, x: f32, y: f32, factor: f32) {
        self.stage.view.zoom_about(self.stage.area, Point::new(x, y), factor);
        self.stage.invalidate();
    }

    /// Drags the board by some pixels.
    pub fn pan(&mut self, x: f32, y: f32) {
        let scale = self.stage.view.scale(self.stage.area);
        self.stage.view.pan_by(self.stage.area, -x / scale, -y / scale);
        self.stage.invalidate();
    }

    /// A button or finger went down. Tells whether the puzzle used it.
    pub fn press(&mut self, x: f32, y: f32, touch: bool) -> Result<bool, JsValue> {
        self.stage.cursor = None;
        match self.locate(x, y) {
            (Some(cell), at) => self.handle(&Input::Press { cell, at, touch }),
            (None, _) => {
                self.stage.pressed = self.link_at(x, y);
                Ok(false)
            }
        }
    }

    /// It moved while down.
    pub fn drag(&mut self, x: f32, y: f32) -> Result<bool, JsValue> {
        let (cell, at) = self.locate(x, y);
        self.stage.lit = cell;
        self.handle(&Input::Drag { cell, at })
    }

    /// It came up; at NaN if the gesture was broken off.
    pub fn release(&mut self, x: f32, y: f32) -> Result<bool, JsValue> {
        if let Some((id, value)) = self.stage.pressed.take()
            && self.link_at(x, y) == Some((id, value.clone()))
        {
            return self.act(id, &value);
        }
        let cell = self.locate(x, y).0;
        self.handle(&Input::Release { cell })
    }

    /// The mouse moved; to NaN if it left. Tells whether it came to another cell.
    pub fn hover(&mut self, x: f32, y: f32) -> Result<bool, JsValue> {
        let cell = self.locate(x, y).0;
        if self.stage.lattice.is_none() {
            return self.point_at_node(x, y);
        }
        if std::mem::replace(&mut self.stage.lit, cell) == cell {
            return Ok(false);
        }
        self.handle(&Input::Hover(cell)).and(Ok(true))
    }

    /// Lights the cell `[row, col]` that an entry names, or none.
    pub fn light(&mut self, cell: &[u16]) {
        self.stage.lit = cell.first_chunk().map(|&[row, col]| Cell::new(row, col));
    }

    /// Shows the keyboard's cursor, moves it `R`, `D`, `L` or `U`, and says what is under it.
    #[wasm_bindgen(js_name = moveCursor)]
    pub fn move_cursor(&mut self, letter: Option<char>) -> Result<String, JsValue> {
        self.prepare(0);
        if self.board.shows_tree() {
            return self.walk_tree(letter);
        }
        let stage = &mut self.stage;
        let Some(lattice) = stage.lattice else { return Ok(String::new()) };
        let middle = Cell::new(lattice.size.rows / 2, lattice.size.cols / 2);
        let from = stage.resting.unwrap_or(middle);
        let moved = letter
            .and_then(Direction::from_letter)
            .and_then(|way| lattice.size.neighbour(from, way));
        let cell = moved.unwrap_or(from);
        (stage.cursor, stage.resting) = (Some(cell), Some(cell));
        stage.reveal(lattice.area_of(cell).grown(1.0));
        self.handle(&Input::Hover(Some(cell)))?;
        Ok(self.board.describe_cell(cell).get(self.lang))
    }

    /// Hides the keyboard's cursor.
    #[wasm_bindgen(js_name = hideCursor)]
    pub fn hide_cursor(&mut self) -> Result<bool, JsValue> {
        self.stage.cursor = None;
        self.act(actions::POINT, "")?;
        self.handle(&Input::Hover(None))
    }

    /// Clicks where the keyboard's cursor is.
    #[wasm_bindgen(js_name = pressCursor)]
    pub fn press_cursor(&mut self) -> Result<(), JsValue> {
        if self.board.shows_tree() {
            self.act(actions::GO, "")?;
        } else if let (Some(cell), Some(lattice)) = (self.stage.cursor, self.stage.lattice) {
            let pressed = self.handle(&Input::Press {
                cell,
                at: lattice.area_of(cell).centre(),
                touch: false,
            });
            pressed.and(self.handle(&Input::Release { cell: Some(cell) }))?;
        }
        Ok(())
    }
}
