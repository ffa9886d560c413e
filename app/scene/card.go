package scene

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

// Card returns a stage that stands on its own: on a ground, over a caption and
// a line of small print. It keeps room for at least lines lines of caption.
func Card(stage Scene, caption text.Text, credit string, lines int) Scene {
	const leading, size = 25, 18
	var words []Shape
	middle := stage.Width / 2
	for i, line := range Wrap(caption, stage.Width) {
		y := stage.Height + 28 + float64(i)*leading
		words = append(words, Shape{Kind: Label, X: middle, Y: y, Size: size, Prose: true, Spans: line, Fill: Ink})
	}
	height := stage.Height + 50 + float64(max(lines, len(words)))*leading
	words = append(words, Shape{Kind: Label, X: middle, Y: height - 16, Size: 13, Prose: true, Text: credit, Fill: Dim})
	ground := Shape{Kind: Box, W: stage.Width, H: height, Fill: Panel}
	parts := slices.Concat([]Part{part(nil, ground)}, stage.Parts, []Part{part(nil, words...)})
	return Scene{Size: Size{stage.Width, height}, Parts: parts}
}

// Wrap breaks a caption into the lines of a card of this width. It cannot
// know the reader's font, so it allows for a wide one.
func Wrap(caption text.Text, width float64) (lines []text.Text) {
	const letter, sides = 10.2, 20
	room, used := int((width-sides)/letter), 0
	lines = make([]text.Text, 1)
	spaced := false // a line may break here
	for _, span := range caption {
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			n := len([]rune(word))
			if n == 0 {
				continue
			}
			if spaced && used+n > room {
				lines, used = append(lines, nil), 0
			}
			line := &lines[len(lines)-1]
			if k := len(*line) - 1; k >= 0 && (*line)[k].Tone == span.Tone {
				(*line)[k].Text += word
			} else {
				*line = append(*line, text.Span{Text: word, Tone: span.Tone})
			}
			used, spaced = used+n, strings.HasSuffix(word, " ")
		}
	}
	return lines
}
