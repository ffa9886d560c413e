package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A Site is what is known of one call of a hook before the code runs.
type Site struct {
	Line int

	// Of an event.
	Kind      runner.EventKind
	Variables []Variable // those in view
	Condition []string   // the text of a test around its operands, which are at the odd places
	Loop      ast.Node   // the loop that ends here, or that is left by a break

	Function string // of a function's start or its call: its name, or "" for a callback
	EndLine  int    // of a function's start: that of its closing brace

	IsBackward bool // of a range loop: it starts with the last entry
	IsDeferred bool // of a return: it is recorded after the deferred calls, on the line that the hook Returning has got

	// Of an index or a sum.
	Expression string
	List       string // what is indexed
	IsWrite    bool   // the entry gets a value, and is not read
}

// A Variable is one that a line can see. An inner variable with the name of an outer one has another position.
type Variable struct {
	Name        string
	Pos         token.Pos
	IsGlobal    bool // so the hook does not get it
	IsParameter bool // of the innermost function
	IsReceiver  bool
}

// add adds a site on the line of a position, and returns its index.
func (r *rewriter) add(pos token.Pos, site Site) int {
	site.Line = r.Line(pos)
	r.sites = append(r.sites, site)
	return len(r.sites) - 1
}

// A view is the place from which a hook sees the variables.
type view struct {
	inside token.Pos // a position in the scope of the hook
	upTo   token.Pos // the variables that are declared after this one are not there yet
}

// viewAfter returns the view of a hook that stands just after the character at a position.
func viewAfter(pos token.Pos) view { return view{pos, pos + 1} }

// viewBefore returns the view of a hook that stands just before a node.
func viewBefore(node ast.Node) view { return viewAfter(node.Pos() - 1) }

// addEvent adds the site of an event. It returns the site's index, and the hook's last arguments with a comma
// before each. Globals are not among those: in a function that gives one its initial value, that would be a cycle.
func (r *rewriter) addEvent(pos token.Pos, from view, site Site) (index int, arguments string) {
	site.Variables = r.variables(from)
	for _, v := range site.Variables {
		if !v.IsGlobal {
			arguments += ", " + v.Name
		}
	}
	return r.add(pos, site), arguments
}

// variables returns the variables in view, in the order of their declarations.
func (r *rewriter) variables(from view) (variables []Variable) {
	innermost := r.Package.Scope().Innermost(from.inside)
	for scope := innermost; scope != types.Universe; scope = scope.Parent() {
		for _, name := range scope.Names() {
			_, visible := innermost.LookupParent(name, from.upTo)
			v, ok := visible.(*types.Var)
			if ok && v == scope.Lookup(name) && r.isWorthShowing(v) {
				isParameter, isReceiver := v.Kind() == types.ParamVar && scope == innermost, v.Kind() == types.RecvVar
				variables = append(variables, Variable{name, v.Pos(), r.IsGlobal(v), isParameter, isReceiver})
			}
		}
	}
	slices.SortFunc(variables, func(a, b Variable) int { return int(a.Pos - b.Pos) })
	return variables
}

// isWorthShowing leaves out functions, and the globals of a demonstration.
func (r *rewriter) isWorthShowing(v *types.Var) bool {
	_, isFunction := v.Type().Underlying().(*types.Signature)
	return !isFunction && (!r.IsGlobal(v) || r.IsShared(v))
}
