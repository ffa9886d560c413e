package editor

import (
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// A List is a list of numbers that can be copied or saved in full.
type List uint8

const (
	TheArray List = iota
	ThePath
	TheWalls
)

// String returns the list's name.
func (l List) String() string { return [...]string{"array", "path", "walls"}[l] }

func (e *Editor) format(l List) string {
	return parse.Format([...][]int{e.Array.Nums(), e.Array.Truth.Path, e.Array.Truth.Walls}[l])
}

// CopyList copies a list.
type CopyList List

func (l CopyList) apply(e *Editor) {
	e.Out.Send(message.Copy{Text: e.format(List(l)), What: "the " + List(l).String()})
}

// SaveList downloads a list.
type SaveList List

func (l SaveList) apply(e *Editor) {
	name, data := "jump-game-"+List(l).String()+".txt", []byte(e.format(List(l))+"\n")
	e.Out.Send(message.ClosePopups{}, message.Download{Name: name, MIME: "text/plain", Data: data})
}
