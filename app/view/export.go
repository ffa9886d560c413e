package view

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// An exportMenu offers the current run as files, and makes them.
type exportMenu struct {
	*ui
	paper *paper
	movie *export.Movie // nil unless a GIF is being made
}

// hasRun reports whether the view shows a run of code.
func (u *ui) hasRun() bool {
	return u.m.View == store.Watch || u.m.View == store.Check && u.m.Check.Run != nil
}

// run returns that run.
func (u *ui) run() export.Run {
	m := u.m
	return export.Run{
		Source: m.Player().Source(), Array: m.Array, Language: m.Language, First: int(m.Stage.First),
		Dark: app.IsClient && dom.Media("(prefers-color-scheme: dark)"),
	}
}

func (x *exportMenu) entries() []*dom.Node {
	cases := dom.When(x.m.View == store.Check, x.item("The tricky cases as JSON", "For your own tools", model.ToCheck(check.SaveCases{})).TestID("save-cases"))
	if x.m.View == store.Check && x.m.Check.Run == nil {
		return []*dom.Node{x.item("Step through your code", "Its run can then be exported", model.ToCheck(check.Trace{})), cases, x.lists()}
	}
	if !x.hasRun() {
		return []*dom.Node{
			x.item("Go to Watch", "Pictures, GIFs and trace tables are made there", model.SetView(store.Watch)),
			x.itemFunc("Print this view", "", func() { x.paper.print(false) }),
			x.lists(),
		}
	}
	entry := func(format, label, detail string, save func(r export.Run, name string)) *dom.Node {
		return x.itemFunc(label, detail, func() {
			x.do(model.Freeze{})
			r, name := x.run(), "jump-game-"+pick(x.m.View == store.Check, "your-code", x.m.Watch.Lesson.ID)
			if format == "svg" || format == "png" {
				name += "-step-" + strconv.Itoa(r.Source.Pos())
			}
			save(r, name+"."+format)
		}).TestID("export-" + format)
	}
	download := func(mime string, content func(export.Run) string) func(export.Run, string) {
		return func(r export.Run, name string) { dom.Download(name, dom.Blob([]byte(content(r)), mime)) }
	}
	pictures, gif, table := x.run().Omissions()
	return []*dom.Node{
		entry("svg", "This step as SVG", cmp.Or(pictures, "Sharp at any size"), download("image/svg+xml", func(r export.Run) string { return r.Slide().Image().SVG })),
		entry("png", "This step as PNG", cmp.Or(pictures, "For slides and documents"), x.savePNG),
		entry("gif", "The run as GIF", cmp.Or(gif, "Every step, in a loop"), func(r export.Run, name string) {
			x.movie = r.Movie()
			x.paintFrame(x.movie, name)
		}),
		dom.El("hr", ""),
		entry("md", "Trace table as Markdown", cmp.Or(table, "A row for each step"), download("text/markdown", func(r export.Run) string { return r.Table().Markdown(r.Title()) })),
		entry("csv", "Trace table as CSV", cmp.Or(table, "For a spreadsheet"), download("text/csv", func(r export.Run) string { return r.Table().CSV() })),
		x.itemFunc("Print a handout", "This step, the code and why it works", func() { x.paper.print(false) }).TestID("print-handout"),
		x.itemFunc("Print a worksheet", "A blank trace table, and its key", func() { x.paper.print(true) }).TestID("print-worksheet"),
		cases,
		x.lists(),
	}
}

// lists offers the array and its proof as text, in full.
func (x *exportMenu) lists() *dom.Node {
	lists := []editor.List{editor.TheArray, pick(x.m.Array.Truth.Reachable, editor.ThePath, editor.TheWalls)}
	if x.m.View == store.Practice && x.m.Practice.VerdictHidden() {
		lists = lists[:1]
	}
	return menuGroup("As text", dom.Each(lists, func(_ int, l editor.List) *dom.Node {
		return dom.El("div", "row",
			x.item("Copy the "+l.String(), "", model.ToEditor(editor.CopyList(l))).TestID("copy-"+l.String()),
			x.item("Save the "+l.String(), "", model.ToEditor(editor.SaveList(l))).TestID("save-"+l.String()))
	})...)
}

func (x *exportMenu) savePNG(r export.Run, name string) {
	x.paint(r.Slide().Image(), func(canvas app.Value) {
		var save app.Func
		save = dom.Callback(func(file app.Value) {
			save.Release()
			if !file.Truthy() {
				x.giveUp()
				return
			}
			dom.Download(name, file)
		})
		canvas.Call("toBlob", save)
	})
}

// paintFrame adds the next frame to the movie, and goes on until that is done or cancelled.
func (x *exportMenu) paintFrame(movie *export.Movie, name string) {
	image := movie.Next()
	x.paint(image, func(canvas app.Value) {
		pixels := dom.Bytes(canvas.Call("getContext", "2d").Call("getImageData", 0, 0, image.Width, image.Height).Get("data"))
		// An image can decode before the browser has handled any event, so wait for it.
		dom.After(x.ctx, 0, func() {
			if x.movie != movie {
				return
			}
			if file := movie.Add(pixels); file == nil {
				x.paintFrame(movie, name)
			} else {
				x.movie = nil
				dom.Download(name, dom.Blob(file, "image/gif"))
			}
			x.updated(nil)
		})
	})
}

// paint draws an image on a canvas, since only the browser has the fonts, and passes that to use.
func (x *exportMenu) paint(image export.Image, use func(canvas app.Value)) {
	element := app.Window().Get("Image").New()
	element.Set("src", "data:image/svg+xml,"+url.PathEscape(image.SVG))
	dom.Await(element.Call("decode"), func(_ app.Value, decoded bool) {
		if !decoded || !dom.Try(func() {
			canvas := dom.Document().Call("createElement", "canvas")
			canvas.Set("width", image.Width)
			canvas.Set("height", image.Height)
			canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}).Call("drawImage", element, 0, 0, image.Width, image.Height)
			use(canvas)
		}) {
			x.giveUp()
		}
	})
}

// giveUp ends an export for which the browser gave no picture, and says so.
func (x *exportMenu) giveUp() {
	x.movie = nil
	x.dispatch(model.Send(message.Notice{Text: "This browser would not draw the picture. SVG should still work.", Lasting: true}))
}

// progress shows how far the GIF has come.
func (x *exportMenu) progress() *dom.Node {
	if x.movie == nil {
		return dom.Nothing()
	}
	done, total := x.movie.Progress()
	return dom.El("div", "notice",
		dom.Words("p", "", "Making the GIF"),
		dom.El("progress", "").Number("max", total).Number("value", done).Decorative(),
		dom.Button("btn", dom.Text("Cancel")).TestID("cancel-gif").On("click", func(app.Context, app.Event) {
			x.movie = nil
			x.updated(nil)
		}),
	).TestID("gif-progress")
}
