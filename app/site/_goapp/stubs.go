package app

import "strings"

// This file stands in for what go-app's other files use of those that the build leaves out.

const leftOut = "this build of go-app has no encrypted or broadcast state, and no patterns of routes"

func encrypt(string, []byte) ([]byte, error) { panic(leftOut) }
func decrypt(string, []byte) ([]byte, error) { panic(leftOut) }
func newUUID() string                        { panic(leftOut) }

type pattern struct{}

func (*pattern) MatchString(string) bool { panic(leftOut) }
func compilePattern(string) *pattern     { panic(leftOut) }

var escapeText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "'", "&#39;", `"`, "&#34;").Replace
