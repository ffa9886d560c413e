package view

import (
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// links returns the link to what is shown, and the HTML that puts the player on another page, if
// there is any. An array that is too long for a link is offered as a file.
func (x *exportMenu) links() (link, embedCode *dom.Node) {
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
	if x.m.Screen == x.m.Check {
		holds = "This link holds the array, but not your code."
	} else if snippet.Text != "" && !x.m.FirstScreen() {
		holds = "This link holds the array, the approach, the step and the language."
	}
	link = x.copyForm(holds, "link", "Link", message.Copy{Text: address, What: "the link"})
	return link, dom.When(snippet.Text != "",
		x.copyForm("Put the player on a page of your own.", "snippet", "Embed code", snippet))
}

// copyForm shows text with a button that copies it. The text selects itself, to be copied by hand.
func (x *exportMenu) copyForm(hint, testID, label string, c message.Copy) *dom.Node {
	field := dom.Input("text", label).Attr("class", "field mono").Attr("readonly", "true").Attr("value", c.Text).
		On("focus", dom.SelectText)
	button := x.textButton("Copy", model.Send(c)).Label("Copy " + c.What).TestID("copy-" + testID)
	return dom.El("div", "form", dom.Words("p", "hint", hint), dom.El("div", "row", field.TestID(testID), button))
}
