package view

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// An exportMenu offers what is shown as a link and as files, and makes those.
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

// entries returns the link, the pictures and the lists, and then what a class needs.
func (x *exportMenu) entries() []*dom.Node {
	inCheck := x.m.Screen == x.m.Check
	cases := dom.When(inCheck,
		x.item("The tricky cases as JSON", "For your own tools", model.ToCheck(check.SaveCases{})).TestID("save-cases"))
	pictures, class := dom.Nothing(), []*dom.Node(nil)
	switch {
	case x.m.Screen.Source() != nil:
		pictures, class = x.pictures(), x.papers()
	case inCheck:
		record := x.item("Step through your code", "Its run can then be exported", model.ToCheck(check.Trace{}))
		pictures = dom.When(x.m.Check.Draft.Language.Runs(), record)
	case x.m.FirstScreen() || x.m.Tour.On:
		pictures, class = x.pictures(), []*dom.Node{x.printItem("Print a handout", "This picture", "handout", handout)}
		if x.m.FirstScreen() {
			open := model.ToWatch(watch.Open(lesson.OnePass.Main(x.m.Problem()).ID))
			tables := x.item("Trace tables and worksheets", "Opens the code, and then they are in this menu", open)
			class = append(class, tables.TestID("open-code"))
		}
	default:
		class = []*dom.Node{x.printItem("Print this view", "", "view", handout)}
	}
	share, embedCode := x.links()
	return []*dom.Node{share, pictures, x.lists(), cases,
		dom.When(class != nil, menuGroup("For a class", append(class, embedCode)...))}
}

// fileItem returns an entry that saves the run in a format.
func (x *exportMenu) fileItem(format, label, detail string, save func(r export.Run, name string)) *dom.Node {
	return x.itemFunc(label, detail, func() {
		x.do(model.Freeze{})
		r, name := x.run(), pick(x.m.Screen == x.m.Check, "jump-game-your-code", "jump-game")
		if builtIn, ok := r.Source.(*lesson.Run); ok {
			name += "-" + builtIn.Lesson.ID
		}
		if r.Source != nil && (format == "svg" || format == "png") {
			name += "-step-" + strconv.Itoa(r.Source.Pos())
		}
		save(r, name+"."+format)
	}).TestID("export-" + format)
}

// download returns the function that saves some text about a run.
func download(mime string, content func(export.Run) string) func(export.Run, string) {
	return func(r export.Run, name string) { dom.Download(name, dom.Blob([]byte(content(r)), mime)) }
}

func (x *exportMenu) printItem(label, detail, testID string, p printout) *dom.Node {
	return x.itemFunc(label, detail, func() { x.paper.print(p) }).TestID("print-" + testID)
}

// pictures offers the stage as files.
func (x *exportMenu) pictures() *dom.Node {
	r := x.run()
	leftOut, leftOutOfGIF, _ := r.Omissions()
	svg := download("image/svg+xml", func(r export.Run) string { return r.Slide().Image().SVG })
	still, movie, plays := "This step", "The run", "Every step, in a loop"
	if r.AtRest() {
		still, movie, plays = "This picture", "The ball’s way", "It plays in a loop"
	}
	return menuGroup("As a picture",
		dom.When(r.Note != "", dom.Words("p", "menu-note problem", r.Note)),
		x.fileItem("gif", movie+" as GIF", cmp.Or(leftOutOfGIF, plays), func(r export.Run, name string) {
			x.movie = r.Movie()
			x.paintFrame(x.movie, name)
		}),
		x.fileItem("svg", still+" as SVG", cmp.Or(leftOut, "Sharp at any size"), svg),
		x.fileItem("png", still+" as PNG", cmp.Or(leftOut, "For slides and documents"), x.savePNG),
	)
}

// papers offers a run as tables and as pages to print.
func (x *exportMenu) papers() []*dom.Node {
	_, _, leftOut := x.run().Omissions()
	markdown, csv := download("text/markdown", export.Run.Markdown), download("text/csv", export.Run.CSV)
	return []*dom.Node{
		x.fileItem("md", "Trace table as Markdown", cmp.Or(leftOut, "A row for each step"), markdown),
		x.fileItem("csv", "Trace table as CSV", cmp.Or(leftOut, "For a spreadsheet"), csv),
		x.printItem("Print a handout", "This step, the code and why it works", "handout", handout),
		x.printItem("Print a worksheet", "A trace table to fill in", "worksheet", worksheet),
		x.printItem("Print its key", "The same table, filled in", "key", worksheetKey),
	}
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

// links returns the link to what is shown, and the HTML that puts the player on another page, if
// there is any. An array that is too long for a link is offered as a file.
func (x *exportMenu) links() (share, embedCode *dom.Node) {
	address, fits := x.m.Link()
	if !fits {
		return dom.El("div", "form",
			dom.Words("p", "",
				"This array is too long for a link. Send it as a file, which opens with Open file under Examples."),
			x.textButton("Download the array", model.ToEditor(editor.SaveList(editor.TheArray))).TestID("share-file"),
		), dom.Nothing()
	}
	snippet := message.Copy{Text: x.m.Snippet(), What: "the embed code"}
	holds := "This link opens this view with the same array."
	switch {
	case x.m.Screen == x.m.Check:
		holds = "This link holds the array, but not your code."
	case x.m.Screen == x.m.Practice:
		holds = "This link gives a class the same " + pick(x.m.Practice.Mode == link.Cards, "cards.", "puzzle.")
	case snippet.Text != "" && !x.m.FirstScreen():
		holds = "This link holds the array, the approach, the step and the language."
	}
	share = x.copyForm(holds, "link", "Link", message.Copy{Text: address, What: "the link"})
	return share, dom.When(snippet.Text != "" && !x.onPhone(),
		x.copyForm("Put the player on a page of your own.", "snippet", "Embed code", snippet))
}

// copyForm shows text with a button that copies it. The text selects itself, to be copied by hand.
func (x *exportMenu) copyForm(hint, testID, label string, c message.Copy) *dom.Node {
	field := dom.Input("text", label).Attr("class", "field mono").Attr("readonly", "true").Attr("value", c.Text).
		On("focus", dom.SelectText)
	button := x.textButton("Copy", model.Send(c)).Label("Copy " + c.What).TestID("copy-" + testID)
	return dom.El("div", "form", dom.Words("p", "hint", hint), dom.El("div", "row", field.TestID(testID), button))
}
