package web

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// policyElement matches the element in which the page states its Content Security Policy.
var policyElement = regexp.MustCompile(`<meta http-equiv="Content-Security-Policy" content="([^"]+)">`)

// pagePolicy returns the policy that page states, or else one that allows nothing.
// It differs between builds, since it holds the hashes of the styles and the loader.
func pagePolicy(page []byte) string {
	if match := policyElement.FindSubmatch(page); match != nil {
		return string(match[1])
	}
	return "default-src 'none'"
}

// partsDir holds the editor and the runners, each in a directory that is named by its content.
const partsDir = "code/"

// contentTypes overrides package mime, whose answers depend on the machine,
// for the types that a browser insists on.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".zip":         "application/zip",
}

// codings lists the content codings, the preferred one first,
// each with the suffix of the file that holds it.
var codings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}, {"identity", ""}}

// ServeHTTP answers GET and HEAD requests for the bundle's files, with
// index.html at the root. It honours Accept-Encoding, conditions and ranges.
func (b *Bundle) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", b.policy)
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		h.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimLeft(r.URL.Path, "/"), "index.html")
	ext := path.Ext(name)
	if _, ok := b.files[name]; !ok || ext == ".br" || ext == ".gz" {
		http.NotFound(w, r)
		return
	}

	file, coding := b.negotiate(name, strings.Join(r.Header.Values("Accept-Encoding"), ","))
	if coding != "identity" {
		h.Set("Content-Encoding", coding)
		// ServeContent leaves out the length of a whole encoded body. It
		// corrects this one for every other answer but a failed If-Match.
		if r.Header.Get("If-Match") == "" {
			h.Set("Content-Length", strconv.Itoa(len(b.files[file])))
		}
	}
	h.Set("Content-Type", cmp.Or(contentTypes[ext], mime.TypeByExtension(ext), "application/octet-stream"))
	h.Set("Cache-Control", "no-cache") // always revalidate; the service worker does the caching
	if strings.HasPrefix(name, partsDir) {
		// Without a service worker, this saves each visit from asking for the parts again.
		h.Set("Cache-Control", "max-age=31536000, immutable")
	}
	h.Set("ETag", b.etags[file])
	h.Set("Vary", "Accept-Encoding")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(b.files[file]))
}

// negotiate returns the name of the copy of a file to which the Accept-Encoding
// value accept gives the most weight, or the plain file if it accepts none.
func (b *Bundle) negotiate(name, accept string) (file, coding string) {
	file, coding = name, "identity"
	best := 0.0
	for _, c := range codings {
		_, ok := b.files[name+c.suffix]
		if q := weight(accept, c.name); ok && q > best {
			file, coding, best = name+c.suffix, c.name, q
		}
	}
	return file, coding
}

// weight returns the weight that accept gives to coding, by name or else
// through "*". It is 0 if there is none or it is malformed.
func weight(accept, coding string) float64 {
	wildcard := 0.0
	for item := range strings.SplitSeq(strings.ToLower(accept), ",") {
		name, param, weighted := strings.Cut(item, ";")
		q := 1.0
		if weighted {
			var err error
			q, err = strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(param), "q="), 64)
			if err != nil || q > 1 {
				q = 0
			}
		}
		switch strings.TrimSpace(name) {
		case coding:
			return q
		case "*":
			wildcard = q
		}
	}
	return wildcard
}
