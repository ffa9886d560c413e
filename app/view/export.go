package view

import (
	"cmp"
	"net/url"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

func (r *root) exportMenu() []*node {
	if r.m.View != model.Watch {
		return []*node{
			r.item("Go to Watch", "Pictures, GIFs and trace tables are made there", model.SetView(model.Watch)),
			r.item("Print this view", "", model.Print{}),
		}
	}
	dark := media("(prefers-color-scheme: dark)").Get("matches").Bool()
	entry := func(id, label, detail string, f model.Format) *node {
		return r.item(label, detail, model.Export{Format: f, Dark: dark}).testID("export-" + id)
	}
	pictures, gif, table := r.m.Omissions()
	return []*node{
		entry("svg", "This step as SVG", cmp.Or(pictures, "Sharp at any size"), model.SVG),
		entry("png", "This step as PNG", cmp.Or(pictures, "For slides and documents"), model.PNG),
		entry("gif", "The run as GIF", cmp.Or(gif, "Every step, in a loop"), model.GIF),
		el("hr", ""),
		entry("md", "Trace table as Markdown", cmp.Or(table, "A row for each step"), model.Markdown),
		entry("csv", "Trace table as CSV", cmp.Or(table, "For a spreadsheet"), model.CSV),
		r.item("Print a handout", "This step, the code and why it works", model.Print{}),
	}
}

// movieNotice shows how far the GIF has come.
func (r *root) movieNotice() *node {
	if r.m.Movie == nil {
		return nothing()
	}
	done, total := r.m.Movie.Progress()
	return el("div", "notice",
		words("p", "", "Making the GIF"),
		el("progress", "").number("max", total).number("value", done).decorative(),
		r.textButton("Cancel", model.CancelMovie{}).testID("cancel-gif"),
	).testID("gif-progress")
}

// paint draws an SVG document on a canvas, since only the browser has the fonts.
func (r *root) paint(p model.Paint) {
	image := app.Window().Get("Image").New()
	image.Set("src", "data:image/svg+xml,"+url.PathEscape(p.SVG))
	await(image.Call("decode"), func(_ app.Value, ok bool) {
		painted := model.Painted{Serial: p.Serial}
		ok = ok && attempt(func() {
			canvas := document().Call("createElement", "canvas")
			canvas.Set("width", p.Width)
			canvas.Set("height", p.Height)
			pen := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
			pen.Call("drawImage", image, 0, 0, p.Width, p.Height)
			if p.SaveAs != "" {
				savePNG(p.SaveAs, canvas)
			} else {
				painted.RGBA = bytesOf(pen.Call("getImageData", 0, 0, p.Width, p.Height).Get("data"))
			}
		})
		if !ok || p.SaveAs == "" {
			// An image can decode without the page getting a turn in between.
			r.after(0, painted)
		}
	})
}

func savePNG(name string, canvas app.Value) {
	var save app.Func
	save = callback(func(file app.Value) {
		save.Release()
		download(name, file)
	})
	canvas.Call("toBlob", save)
}

// fullScreen enters or leaves full screen, where the browser has it. The page
// fills the window either way.
func fullScreen(on bool) {
	ignore := func(app.Value, bool) {}
	switch {
	case on && documentElement().Get("requestFullscreen").Truthy():
		await(documentElement().Call("requestFullscreen"), ignore)
	case !on && document().Get("fullscreenElement").Truthy():
		await(document().Call("exitFullscreen"), ignore)
	}
}

// bareHead returns the line above a player that stands alone.
func (r *root) bareHead() *node {
	exit := r.textButton("Exit", model.Present(false)).testID("exit-present")
	if r.m.Embedded {
		exit = words("a", "", "Open in Jump Game").attr("href", r.m.FullLink()).
			attr("target", "_blank").attr("rel", "noopener").testID("full-app")
	}
	return el("div", "bare-head", words("h1", "", r.m.Lesson.Name), exit)
}
