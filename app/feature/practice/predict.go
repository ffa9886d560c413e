package practice

import (
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// maxPredict is the length of the longest array to predict on.
const maxPredict = 200

// Predict is the exercise of predicting each value of an approach.
type Predict struct {
	quiz *quiz
	run  *lesson.Run

	wait         Wait
	asked, right int
	feedback     text.Text
	question     text.Text // the question that was answered wrongly
	resume       int       // the step to go on from after that
}

// NewPredict starts an attempt at nums, whose solution is truth, with a lesson
// for which [CanPredict] holds. The caller must close it.
func NewPredict(l *lesson.Lesson, nums []int, truth solver.Solution) *Predict {
	p := &Predict{quiz: quizzes[l.ID], run: l.NewRun(nums, &truth), wait: ForNothing}
	if len(nums) > 1 && len(nums) <= maxPredict {
		p.run.Seek(1, 1)
		p.findQuestion()
	}
	return p
}

// Close ends the run.
func (p *Predict) Close() { p.run.Close() }

// Wait returns what the prediction waits for.
func (p *Predict) Wait() Wait { return p.wait }

func (p *Predict) step() { p.run.Seek(p.run.Pos()+1, 1) }

// findQuestion runs to the next pause, or else to just before the answer.
func (p *Predict) findQuestion() {
	from := p.run.Pos()
	for p.wait = ForNumber; !p.quiz.pauses(p.run.Frame()); p.step() {
		if p.run.Frame().Done() {
			p.wait = ForAnswer
			p.run.Seek(min(from, p.run.Pos()-1), 0)
			return
		}
	}
}

// Pick answers the question. A value past the last index may be given as the
// last index.
func (p *Predict) Pick(guess int) {
	if p.wait != ForNumber {
		return
	}
	asked := p.run.Frame()
	for p.step(); p.quiz.answers != nil && !p.quiz.answers(p.run.Frame().Step); {
		p.step()
	}
	want := p.run.Frame().Far
	p.asked++
	if guess == want || guess == min(want, len(asked.Nums)-1) {
		p.right++
		// This stands under the next question, so it says which one it is about.
		p.feedback = slices.Concat(text.Say("{r Right on the last one.} "), p.quiz.reason(asked, want))
		p.findQuestion()
		return
	}
	p.wait, p.question, p.resume = ForReading, p.quiz.asks(asked), p.run.Pos()
	p.feedback = p.quiz.correct(asked, guess, want)
	if p.quiz.answers == nil && p.run.Frame().Line != solver.Advance {
		p.run.Seek(p.resume-1, 0) // the value stayed, and the run is past the cell that was asked about
	}
}

// Continue goes on after a wrong answer.
func (p *Predict) Continue() {
	if p.wait == ForReading {
		p.feedback = nil
		p.run.Seek(p.resume, 1)
		p.findQuestion()
	}
}

// Conclude answers the last question: what the approach returns.
func (p *Predict) Conclude(answer bool) {
	if p.wait != ForAnswer {
		return
	}
	p.run.Seek(math.MaxInt, math.MaxInt)
	p.wait = ForNothing
	p.asked++
	verdict := "{w Wrong.} "
	if answer == p.run.Frame().Truth.Reachable {
		p.right++
		verdict = "{r Right.} "
	}
	p.feedback = slices.Concat(text.Say(verdict), p.run.Event().Sentence)
}

// Status returns how things stand.
func (p *Predict) Status() Status {
	f := p.run.Frame()
	s := Status{Feedback: p.feedback, Focus: f.At, Named: p.quiz.names(f), Helped: p.right < p.asked}
	switch {
	case p.wait == ForNumber:
		s.Prompt = p.quiz.asks(f)
	case p.wait == ForReading:
		s.Prompt = p.question
	case p.wait == ForAnswer:
		s.Prompt = text.Say("Last question: what does the approach answer?")
	case p.asked == 0:
		s.Prompt = text.Say("Predicting takes an array of 2 to # cells. Try a puzzle.", maxPredict)
	default:
		s.Prompt, s.Over, s.Solved = text.Say("You got # of # right.", p.right, p.asked), true, p.right == p.asked
		if !f.Truth.Reachable && p.quiz != &goalQuiz {
			s.Named = f.Truth.Walls[:1]
		}
	}
	return s
}

// Draw shows what the approach knows, less whatever would answer the question.
func (p *Predict) Draw(pic *picture.Picture) {
	f := p.run.Frame()
	if p.run.Pos() == 0 {
		pic.Paint(0, pic.Len, picture.Neutral)
		return
	}
	if f.Done() && !p.Status().Over {
		f.Line = solver.Start // the same state, without the conclusion
	}
	p.run.Lesson.Draw(f, pic)
	if p.wait != ForNothing && p.wait != ForReading {
		pic.Arcs = slices.DeleteFunc(pic.Arcs, func(a picture.Arc) bool { return a.Tone == text.Current })
	}
}
