package run

import (
	"bytes"
	"fmt"
	"log"
	"strings"

	"github.com/goplus/ixgo"
)

// maxOutput is the most bytes that one command reports.
const maxOutput = 2000

// An output keeps the start of what a command prints.
type output struct {
	buffer bytes.Buffer // what has not been taken; ixgo writes to it for the built-in print
	taken  int
	isCut  bool // and that has been reported
}

// capture makes the code of a context print here.
func (o *output) capture(context *ixgo.Context) {
	context.SetPrintOutput(&o.buffer)
	context.RegisterExternal("fmt.Print", func(a ...any) (int, error) { return o.print(fmt.Sprint, a) })
	context.RegisterExternal("fmt.Println", func(a ...any) (int, error) { return o.print(fmt.Sprintln, a) })
	context.RegisterExternal("fmt.Printf", func(format string, a ...any) (int, error) {
		return o.print(func(a ...any) string { return fmt.Sprintf(format, a...) }, a)
	})
	// The standard logger would keep its settings for the next code, and its Fatal would end the runner.
	logger := log.New(&o.buffer, "", 0)
	for suffix, methods := range map[string][2]any{
		"": {logger.Print, logger.Panic}, "f": {logger.Printf, logger.Panicf}, "ln": {logger.Println, logger.Panicln},
	} {
		context.RegisterExternal("log.Print"+suffix, methods[0])
		context.RegisterExternal("log.Fatal"+suffix, methods[1])
	}
}

// print formats nothing once the output is full, since a loop may print the whole array in each turn.
func (o *output) print(format func(...any) string, a []any) (int, error) {
	if o.taken+o.buffer.Len() > maxOutput {
		return 0, nil
	}
	return o.buffer.WriteString(format(a...))
}

func (o *output) reset() {
	o.buffer.Reset()
	o.taken, o.isCut = 0, false
}

// take returns the text that has not been taken yet, and says once if it has cut any.
func (o *output) take() (text string, isCut bool) {
	room := max(maxOutput-o.taken, 0)
	text, isCut = o.buffer.String(), o.buffer.Len() > room && !o.isCut
	o.taken, o.isCut = o.taken+len(text), o.isCut || isCut
	o.buffer.Reset()
	return strings.ToValidUTF8(text[:min(len(text), room)], ""), isCut
}
