// Package runner talks to the workers that run a learner's code.
// web/code/host/contract.ts describes each command and reply.
package runner

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/solver/parse"
)

// A Runner runs code in one language, away from the page. It judges nothing,
// and its replies come later.
type Runner interface {
	// Start fetches and starts the runtime ahead of its first use.
	Start()
	// Send gives it a command, once the previous one has ended.
	Send(Command)
	// Stop abandons the command. No reply to it follows.
	Stop()
}

// An Op is a kind of command.
type Op string

const (
	Load    Op = "load"
	Run     Op = "run"
	Survey  Op = "survey"
	Try     Op = "try"
	Profile Op = "profile"
	Trace   Op = "trace"
)

// A Command is something for a runner to do.
type Command struct {
	Op       Op     `json:"op"`
	Code     string `json:"code"`
	Language string `json:"language"`

	Function   Function `json:"function"`
	WithLength bool     `json:"withLength"`
	Arrays     [][]int  `json:"-"`
	Limit

	Fresh    bool     `json:"fresh"`
	Variants []string `json:"variants"`
}

// A Function is one of the learner's functions.
type Function struct {
	Name       string   `json:"name"`
	Owner      string   `json:"owner"`
	Line       int      `json:"line"`
	Parameters []string `json:"parameters"`
	Dropped    int      `json:"dropped"`
	Obstacle   Obstacle `json:"obstacle"`
}

// An Obstacle is why a judge could not call a method, though the runner can. It is empty if there is none.
type Obstacle string

const (
	Private Obstacle = "private"
	NoSelf  Obstacle = "noSelf"
)

// A Limit is what one call may use.
type Limit struct {
	Steps        int `json:"steps"`        // the turns of the code's own loops, and its calls
	BuiltInSteps int `json:"builtInSteps"` // the entries that its built-ins go through, which cost far less time
	Millis       int `json:"millis"`
}

const arraysKey = `,"arrays":[`

// JSON returns the command as a worker takes it. The arrays are written without
// reflection, which would take longer than the check itself.
func (c Command) JSON() string {
	b, _ := json.Marshal(c) // it has only strings, numbers and booleans
	b = append(b[:len(b)-1], arraysKey...)
	for i, nums := range c.Arrays {
		if i > 0 {
			b = append(b, ',')
		}
		b = append(b, parse.Format(nums)...)
	}
	return string(b) + "]}"
}

// ParseCommand reads what [Command.JSON] has written, for a runner that is written in Go.
func ParseCommand(data string) (c Command, err error) {
	// Inside a string, the quotes of the key would have backslashes.
	head, arrays, _ := strings.Cut(data, arraysKey)
	err = json.Unmarshal([]byte(head+"}"), &c)
	for array := range strings.SplitSeq(strings.TrimSuffix(arrays, "]}"), "]") {
		if array == "" {
			continue
		}
		nums := make([]int, 0, strings.Count(array, ",")+1)
		for cell := range strings.FieldsFuncSeq(array, func(r rune) bool { return r < '0' || r > '9' }) {
			n, cellErr := strconv.Atoi(cell)
			nums, err = append(nums, n), cmp.Or(err, cellErr)
		}
		c.Arrays = append(c.Arrays, nums)
	}
	return c, err
}
