package report

import (
	"cmp"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/text"
)

// codeFault names a fault of the code, and says where and what it is.
func codeFault(f judge.CodeFault, l *lang.Language) (title string, sentences text.Text) {
	if f.Line > 0 {
		sentences = text.Say("Line #: ", f.Line)
	}
	say := func(pattern string) text.Text { return append(sentences, text.Say(pattern)...) }
	syntaxTitle := "Syntax error"
	if l.Compiled {
		syntaxTitle = "Does not compile"
	}
	message := text.Span{Text: f.Message, Tone: text.Code}
	switch f.Kind {
	case runner.Missing:
		if f.Hint.Kind != judge.NoHint {
			return syntaxTitle, append(sentences, text.Span{Text: hint(f.Hint, l)})
		}
		return "No function to check", say("Define a function that takes the array and returns the answer, " +
			"such as {k canJump(nums)}, outside any other function.")
	case runner.Unsupported:
		return "Not supported here", unsupported(f.Message, f.Line, l)
	case runner.Overflow:
		return "Stack overflow", say("The calls nest too deeply. Look for a recursion that never ends.")
	case runner.Memory:
		return "Out of memory", say("The code used up the memory. Look for a list or a string that grows without end.")
	case runner.OverLimit:
		return "It did not finish", say("The code had to be stopped. Look for a loop that never ends.")
	case runner.Syntax:
		title = syntaxTitle
		if l.Translated && f.Hint.Line > 0 {
			// Our own message says only where the parser gave up.
			return title, append(sentences, text.Span{Text: hint(f.Hint, l)})
		}
		if l.Translated {
			message.Tone = text.Plain // the words are ours, and not a runtime's
		}
	default:
		title = cmp.Or(l.Exception, "Exception")
	}
	sentences = append(sentences, message)
	if f.Hint.Kind != judge.NoHint {
		sentences = append(sentences, text.Span{Text: ". " + hint(f.Hint, l)})
	} else if message.Tone == text.Plain {
		sentences = append(sentences, text.Span{Text: "."})
	}
	return title, sentences
}

func hint(h judge.Hint, l *lang.Language) string {
	switch h.Kind {
	case judge.Misspelt:
		return l.Name + " writes " + h.Wants + ", not " + h.Wrote + "."
	case judge.ForeignComment:
		return "A comment in " + l.Name + " begins with " + h.Wants + ", not with " + h.Wrote + "."
	case judge.MaybeComment:
		return "If " + h.Wrote + " is meant to begin a comment: in " + l.Name + " that is " + h.Wants + "."
	case judge.MissingParen:
		return "A closing ) is missing."
	case judge.MissingBrace:
		return "A closing } is missing: the code has more { than }."
	case judge.ExtraBrace:
		return "There is a } too many: the code has more } than {."
	case judge.OnlyBody:
		return "If this is only the body, put it inside a function canJump(nums)."
	}
	return ""
}
