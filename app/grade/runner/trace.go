package runner

import "strings"

// A CallTrace is what one call did. It has either a value or a fault.
type CallTrace struct {
	Nums      []int      `json:"-"`
	Events    []Event    `json:"events,omitempty"`
	Incidents []Incident `json:"incidents,omitempty"`
	Value     string     `json:"value,omitempty"`
	Fault     *Fault     `json:"fault,omitempty"`
}

// An IncidentKind is a kind of incident.
type IncidentKind string

const (
	BadIndex IncidentKind = "index" // the line asked a list for an entry that it lacks
	Wrap     IncidentKind = "wrap"  // the result of some arithmetic did not fit its type
)

// An Incident is something inside a line that no event shows. The call may go on after it.
type Incident struct {
	Kind       IncidentKind `json:"kind"`
	Line       int          `json:"line"`
	Event      int          `json:"event"`                // the number of events before it
	Expression string       `json:"expression,omitempty"` // as the code has it
	Values     string       `json:"values,omitempty"`     // the index, or the arithmetic with its operands' values

	List   string `json:"list,omitempty"` // of a bad index
	Length int    `json:"length,omitempty"`
	Result string `json:"result,omitempty"` // of a wrap
}

// An EventKind is what a line did, beyond changing variables.
type EventKind string

// The kinds of event. That of an ordinary line is empty.
const (
	Call           EventKind = "call"
	Return         EventKind = "return"
	FallOff        EventKind = "fall"
	Cached         EventKind = "cached"
	CallbackReturn EventKind = "callback"
	Test           EventKind = "test"
	LoopEnd        EventKind = "end"
)

// An Event is the state of a traced call just after one line.
type Event struct {
	Line      int       `json:"line"`
	Depth     int       `json:"depth"`
	Kind      EventKind `json:"kind,omitempty"`
	Text      string    `json:"text,omitempty"`
	Print     string    `json:"print,omitempty"`
	Condition string    `json:"condition,omitempty"`
	Values    string    `json:"values,omitempty"`
	Set       []Var     `json:"set,omitempty"`
	Unset     []string  `json:"unset,omitempty"`
	Reads     []int     `json:"reads,omitempty"`
}

// Callee returns the parts of a call's text: "reach" and "3" for "reach(3)".
func (e Event) Callee() (function string, args []string) {
	function, list, _ := strings.Cut(strings.TrimSuffix(e.Text, ")"), "(")
	return function, strings.Split(list, ", ")
}

// A VarKind is a kind of collection.
type VarKind string

// The kinds of collection. That of any other value is empty.
const (
	List VarKind = "list"
	Set  VarKind = "set"
	Map  VarKind = "map"
)

// A Var is a variable whose value differs from that at the previous event.
type Var struct {
	Name     string  `json:"name"`
	Text     string  `json:"text"`
	Assigned bool    `json:"assigned,omitempty"` // by this line
	Input    bool    `json:"input,omitempty"`    // it is the array, which the code has changed
	Kind     VarKind `json:"kind,omitempty"`
	Keys     []int   `json:"keys,omitempty"`
	Items    string  `json:"items,omitempty"` // joined by tabs
}

// Entries returns what a collection holds at each index or key.
func (v Var) Entries() map[int]string {
	found := map[int]string{}
	var items []string
	if v.Items != "" {
		items = strings.Split(v.Items, "\t")
	}
	for i, item := range items {
		if v.Kind == List {
			found[i] = item
		} else if i < len(v.Keys) {
			found[v.Keys[i]] = item
		}
	}
	if v.Kind == Set {
		for _, key := range v.Keys {
			found[key] = "in"
		}
	}
	return found
}
