package app

import (
	"strconv"
	"strings"
)

// mountAtOnce does the work of mountHTML, but has the loader make all the nodes in one call.
// A call for each node and attribute takes about twice as long.
func (m nodeManager) mountAtOnce(ctx Context, depth uint, v HTML) (UI, error) {
	var p plan
	p.describe(v)
	nodes := Window().Get("jumpgame").Call("buildNodes", string(p.fields))
	for _, each := range p.properties {
		setJSAttribute(nodes.Index(each.node), each.name, each.value)
	}
	a := adopter{nodeManager: m, nodes: nodes}
	return a.adopt(ctx, depth, v)
}

// A plan describes a tree of nodes.
type plan struct {
	fields     []byte // in the form that web/loader/nodes.js reads
	nodes      int    // how many it has so far
	properties []property
}

// A property is an attribute that go-app does not set with setAttribute.
type property struct {
	node        int
	name, value string
}

// isProperty lists the special cases of setJSAttribute.
func isProperty(name string) bool {
	switch name {
	case "value", "contenteditable", "ismap", "readonly", "async", "autofocus", "autoplay", "checked", "default",
		"defer", "disabled", "hidden", "loop", "multiple", "muted", "open", "required", "reversed", "selected":
		return true
	}
	return false
}

// add appends two fields. A NUL ends each, so one in a user's text becomes the replacement character.
func (p *plan) add(name, value string) {
	if strings.IndexByte(value, 0) >= 0 {
		value = strings.ReplaceAll(value, "\x00", "\ufffd")
	}
	p.fields = append(append(p.fields, name...), 0)
	p.fields = append(append(p.fields, value...), 0)
}

func (p *plan) describe(v UI) {
	p.nodes++
	switch v := v.(type) {
	case *text:
		p.add("#text", v.value)
	case *raw:
		p.add("#markup", v.value)
	case HTML:
		p.describeElement(v)
	default:
		p.add("#text", "") // It holds the place of a component.
	}
}

func (p *plan) describeElement(v HTML) {
	p.add(v.Tag(), v.XMLNamespace())
	for name, value := range v.attrs() {
		if isProperty(name) {
			p.properties = append(p.properties, property{p.nodes - 1, name, value})
		} else {
			p.add(name, value)
		}
	}
	p.add("#children", strconv.Itoa(len(v.body())))
	for _, child := range v.body() {
		p.describe(child)
	}
}

// An adopter gives each part of a tree its node, and mounts its handlers and components.
type adopter struct {
	nodeManager
	nodes Value // in the order of the plan
	next  int
}

func (a *adopter) adopt(ctx Context, depth uint, v UI) (UI, error) {
	node := a.nodes.Index(a.next)
	a.next++
	switch v := v.(type) {
	case *text:
		v.jsvalue = node
		return v, nil
	case *raw:
		v.jsElement = node
		return v, nil
	case HTML:
		return a.adoptElement(a.context(ctx, v), depth, v.setJSElement(node))
	}
	component, err := a.Mount(ctx, depth, v)
	if err == nil {
		node.Call("replaceWith", component)
	}
	return component, err
}

func (a *adopter) adoptElement(ctx Context, depth uint, v HTML) (UI, error) {
	a.mountHTMLEventHandlers(ctx, v)
	v = v.setDepth(depth).(HTML)
	children := v.body()
	for i, child := range children {
		child, err := a.adopt(ctx, depth+1, child)
		if err != nil {
			return nil, err
		}
		children[i] = child.setParent(v)
	}
	return v, nil
}
