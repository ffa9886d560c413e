package view

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// An exportMenu offers the current run as files, and makes them.
type exportMenu struct {
	*shell
	paper *paper
	movie *export.Movie // nil unless a GIF is being made
}

// run returns what the screen shows.
func (u *shell) run() export.Run {
	m := u.m
	r := export.Run{
		Source: m.Screen.Source(), Array: m.Array, Problem: m.Problem(), Picture: m.Screen.Picture,
		Language: m.Language, First: int(m.Stage.First), Caption: m.Caption(),
		Dark: app.IsClient && dom.Media("(prefers-color-scheme: dark)"),
	}
	if m.Screen == m.Check && m.Check.RunStale() {
		r.Note = staleRun
	}
	return r
}

func (x *exportMenu) entries() []*dom.Node {
	source, inCheck := x.m.Screen.Source(), x.m.Screen == x.m.Check
	cases := dom.When(inCheck,
		x.item("The tricky cases as JSON", "For your own tools", model.ToCheck(check.SaveCases{})).TestID("save-cases"))
	if source == nil && inCheck {
		step := x.item("Step through your code", "Its run can then be exported", model.ToCheck(check.Trace{}))
		return []*dom.Node{step, cases, x.lists()}
	}
	if source == nil && !x.m.Tour.On {
		return []*dom.Node{
			x.itemFunc("Print this view", "", func() { x.paper.print(handout) }),
			x.lists(),
		}
	}
	entry := func(format, label, detail string, save func(r export.Run, name string)) *dom.Node {
		return x.itemFunc(label, detail, func() {
			x.do(model.Freeze{})
			r, name := x.run(), pick(inCheck, "jump-game-your-code", "jump-game")
			if builtIn, ok := r.Source.(*lesson.Run); ok {
				name += "-" + builtIn.Lesson.ID
			}
			if r.Source != nil && (format == "svg" || format == "png") {
				name += "-step-" + strconv.Itoa(r.Source.Pos())
			}
			save(r, name+"."+format)
		}).TestID("export-" + format)
	}
	download := func(mime string, content func(export.Run) string) func(export.Run, string) {
		return func(r export.Run, name string) { dom.Download(name, dom.Blob([]byte(content(r)), mime)) }
	}
	svg := download("image/svg+xml", func(r export.Run) string { return r.Slide().Image().SVG })
	markdown := download("text/markdown", func(r export.Run) string {
		return r.Table().Markdown(strings.TrimSpace(r.Title() + " " + r.Note))
	})
	csv := download("text/csv", func(r export.Run) string { return r.Table().CSV() })
	paper := func(label, detail string, p printout) *dom.Node {
		return x.itemFunc(label, detail, func() { x.paper.print(p) })
	}
	pictures, gif, table := x.run().Omissions()
	step := []*dom.Node{
		dom.When(x.run().Note != "", dom.Words("p", "menu-note problem", x.run().Note)),
		entry("svg", "This step as SVG", cmp.Or(pictures, "Sharp at any size"), svg),
		entry("png", "This step as PNG", cmp.Or(pictures, "For slides and documents"), x.savePNG),
	}
	if source == nil {
		return append(step, paper("Print a handout", "This picture", handout).TestID("print-handout"), x.lists())
	}
	return append(step,
		entry("gif", "The run as GIF", cmp.Or(gif, "Every step, in a loop"), func(r export.Run, name string) {
			x.movie = r.Movie()
			x.paintFrame(x.movie, name)
		}),
		dom.El("hr", ""),
		entry("md", "Trace table as Markdown", cmp.Or(table, "A row for each step"), markdown),
		entry("csv", "Trace table as CSV", cmp.Or(table, "For a spreadsheet"), csv),
		paper("Print a handout", "This step, the code and why it works", handout).TestID("print-handout"),
		paper("Print a worksheet", "A trace table to fill in", worksheet).TestID("print-worksheet"),
		paper("Print its key", "The same table, filled in", worksheetKey).TestID("print-key"),
		cases,
		x.lists(),
	)
}

// lists offers the array and its proof as text, in full.
func (x *exportMenu) lists() *dom.Node {
	lists := []editor.List{editor.TheArray, pick(x.m.Array.Truth.Reachable, editor.ThePath, editor.TheWalls)}
	if x.m.Screen.HidesVerdict() {
		lists = lists[:1]
	}
	return menuGroup("As text", dom.Each(lists, func(_ int, l editor.List) *dom.Node {
		return dom.El("div", "row",
			x.item("Copy the "+l.String(), "", model.ToEditor(editor.CopyList(l))).TestID("copy-"+l.String()),
			x.item("Download the "+l.String(), "", model.ToEditor(editor.SaveList(l))).TestID("save-"+l.String()))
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
		data := canvas.Call("getContext", "2d").Call("getImageData", 0, 0, image.Width, image.Height)
		pixels := dom.Bytes(data.Get("data"))
		// An image can decode before the browser has handled any event, so wait for it.
		dom.After(x.ctx, 0, func() {
			if x.movie != movie {
				return
			}
			file := movie.Add(pixels)
			if file == nil {
				x.paintFrame(movie, name)
			} else {
				x.movie = nil
				dom.Download(name, dom.Blob(file, "image/gif"))
			}
			x.updated()
		})
	})
}

// paint draws an image on a canvas, since only the browser has the fonts, and passes that to use.
func (x *exportMenu) paint(image export.Image, use func(canvas app.Value)) {
	element := app.Window().Get("Image").New()
	element.Set("src", "data:image/svg+xml,"+url.PathEscape(image.SVG))
	dom.Await(element.Call("decode"), func(_ app.Value, decoded bool) {
		painted := decoded && dom.Try(func() {
			canvas := dom.Document().Call("createElement", "canvas")
			canvas.Set("width", image.Width)
			canvas.Set("height", image.Height)
			canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}).
				Call("drawImage", element, 0, 0, image.Width, image.Height)
			use(canvas)
		})
		if !painted {
			x.giveUp()
		}
	})
}

// giveUp ends an export for which the browser gave no picture, and says so.
func (x *exportMenu) giveUp() {
	x.movie = nil
	x.dispatch(warning("This browser would not draw the picture. SVG should still work."))
}

// progress shows how far the GIF has come.
func (x *exportMenu) progress() *dom.Node {
	if x.movie == nil {
		return dom.Nothing()
	}
	done, total := x.movie.Progress()
	return dom.El("div", "notice",
		dom.Words("p", "", "Making the GIF"),
		dom.Progress(done, total).Decorative(),
		dom.Button("btn", dom.Text("Cancel")).TestID("cancel-gif").OnClick(func() {
			x.movie = nil
			x.updated()
		}),
	).TestID("gif-progress")
}
