package model

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
)

// apply acts on a message for the model, and queues any other for the view, as an effect.
func (s send) apply(m *Model) {
	switch msg := s.msg.(type) {
	case message.Notice:
		m.Notice = Notice{msg, m.Notice.Serial + 1}
	case message.Open:
		m.open(msg)
	case message.OpenCode:
		m.openCode(msg)
	case message.Visit:
		m.visit(msg)
	case message.EndVisit:
		if slices.Contains(msg, m.Array.Visiting()) {
			m.do(toEditor{editor.EndVisit{}})
		}
	case message.SetLanguage:
		m.Language, m.ownLanguage = msg.Language, msg.Language
	case message.SetProblem:
		m.setProblem(msg.Problem)
	case message.ProblemChanged:
		m.do(toCompare{compare.Reset{}})
	case message.ArrayChanged:
		m.arrayChanged(msg.Array)
	case message.CellClicked:
		m.Stage.Selected = -1
		m.do(toPractice{practice.Pick(msg)})
	case message.Play:
		m.do(toPlayer{player.JumpTo(0)})
		m.do(toPlayer{player.PlayPause{}})
	case message.Pause:
		m.do(toPlayer{player.Stop{}})
	case message.Rewind:
		m.do(toPlayer{player.JumpTo(0)})
		m.Stage.Reveal(m.Stage.Selected)
	case message.SaveNow:
		m.do(Persist{All: true})
	case message.OpenTour:
		m.do(toTour{tour.Open(msg)})
	case message.OpenMistakes:
		m.do(SetView(link.Compare))
		m.setProblem(msg.Problem)
		m.do(toCompare{compare.OpenMistake{Mistake: msg.Mistake}})
	case message.Solve:
		m.do(SetView(link.Check))
		m.setProblem(msg.Problem)
		m.do(toCheck{check.Begin{}})
	case message.AskQuestions:
		m.do(SetMode{Question: m.Checklist.NextQuestion() + 1})
	case message.OpenCards:
		m.do(SetView(link.Practice))
		m.do(toPractice{practice.SetMode(link.Cards)})
	case message.AtStop:
		m.do(toChecklist{checklist.NoteStop(msg)})
	case message.Passed:
		m.do(toChecklist{checklist.Pass(msg)})
	case message.Explained:
		m.do(toChecklist{checklist.NoteAnswer(msg)})
	default:
		m.effects.Send(msg)
	}
}

func (m *Model) setProblem(p *problem.Problem) { m.do(toWatch{watch.Choose(m.Watch.Lesson.In(p).ID)}) }

func (m *Model) open(o message.Open) {
	if o.InWatch { // a visit goes on, since a lane of the sample is opened on the sample
		m.do(SetMode{})
		m.enter(link.Watch)
	}
	if m.Screen == m.Practice {
		m.do(toPractice{practice.Choose(o.Approach)})
	} else {
		m.do(toWatch{watch.Choose(o.Approach)})
	}
	if m.Screen == m.Watch && (o.Step != nil || o.InWatch && o.Approach != "") {
		m.do(toWatch{watch.ShowCode(true)})
	}
	if o.Array != nil {
		m.do(toEditor{editor.Load{Spec: *o.Array, Origin: array.Given, Fresh: o.Fresh}})
	}
	if o.Step != nil {
		m.do(toPlayer{player.JumpTo(*o.Step)})
	}
}

func (m *Model) openCode(o message.OpenCode) {
	m.do(SetView(link.Check))
	if o.Text != "" {
		m.do(toCheck{check.Open{Code: o.Text, Language: o.Language}})
	}
	if o.TraceOn != nil {
		m.visit(*o.TraceOn)
		m.do(toCheck{check.Trace{}})
	}
}

// OpenFile brings a file that the user has picked or dropped. In Your code it may
// hold code. Otherwise it holds the saved arrays, or one array.
type OpenFile message.File

func (f OpenFile) apply(m *Model) {
	if m.Screen == m.Check {
		if d, isCode := draft.OfFile(message.File(f)); isCode {
			m.do(toCheck{check.OpenFile(d)})
			return
		}
	}
	if saved.IsFile(f.Data) {
		m.do(toSaved{saved.Import(f)})
		m.effects.Send(message.ClosePopups{}, message.ShowSaved{})
		return
	}
	m.do(toEditor{editor.OpenFile(f)})
}
