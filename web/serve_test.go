package web

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"
)

const connections = 200

// large is several times a socket's initial buffer, so that answers overlap.
var large = strings.Repeat("0123456789abcdef", 1<<15)

// start serves sample and the file large.txt on loopback, and returns the address.
func start(t testing.TB) string {
	t.Helper()
	site := maps.Clone(sample)
	site["large.txt"] = &fstest.MapFile{Data: []byte(large)}
	b, err := Load(site)
	if err != nil {
		t.Fatal(err)
	}
	ln, _, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- Serve(ctx, ln, b) }()
	t.Cleanup(func() {
		stop()
		if err := <-done; err != nil {
			t.Errorf("stopping: %v", err)
		}
	})
	return ln.Addr().String()
}

// An exchange is a request with at most one header, and the answer it must get.
type exchange struct {
	method, target, header string
	status                 int
	body                   string
}

// visit is what each connection does. A wrong length or a body after HEAD
// would put every later answer out of step.
var visit = []exchange{
	{"GET", "/", "", 200, string(sample["index.html"].Data)},
	{"HEAD", "/app.wasm", "Accept-Encoding: br", 200, ""},
	{"GET", "/app.wasm", "Accept-Encoding: gzip", 200, "gzip"},
	{"GET", "/large.txt", "", 200, large},
	{"GET", "/large.txt", "Range: bytes=17-19", 206, "123"},
	{"GET", "/app.wasm", "If-None-Match: *", 304, ""},
	{"GET", "/img/", "", 404, "404 page not found\n"},
	{"OPTIONS", "*", "", 405, "405 method not allowed\n"},
}

// check carries out e on conn, whose answers r reads.
func (e exchange) check(conn net.Conn, r *bufio.Reader) error {
	head := strings.TrimSpace(fmt.Sprintf("%s %s HTTP/1.1\r\nHost: %s\r\n%s", e.method,
		e.target, conn.RemoteAddr(), e.header))
	if _, err := io.WriteString(conn, head+"\r\n\r\n"); err != nil {
		return err
	}
	resp, err := http.ReadResponse(r, &http.Request{Method: e.method})
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err == nil && (resp.StatusCode != e.status || string(body) != e.body) {
		return fmt.Errorf("got %d %.30q, want %d %.30q", resp.StatusCode, body, e.status, e.body)
	}
	return err
}

// crowd opens all its connections to addr and then makes a visit on each, all
// at once. It returns when the server has closed its end of every one.
func crowd(t testing.TB, addr string) {
	t.Helper()
	var conns []*net.TCPConn
	for range connections {
		conn, err := net.Dial("tcp", addr)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		if err := conn.SetDeadline(time.Now().Add(time.Minute)); err != nil { // only a failing test reaches it
			t.Fatal(err)
		}
		conns = append(conns, conn.(*net.TCPConn))
	}
	var wg sync.WaitGroup
	for _, conn := range conns {
		wg.Go(func() {
			r := bufio.NewReader(conn)
			for _, e := range visit {
				if err := e.check(conn, r); err != nil {
					t.Errorf("%s %s %s: %v", e.method, e.target, e.header, err)
					return
				}
			}
			if err := conn.CloseWrite(); err != nil {
				t.Error(err)
			}
			if rest, err := io.ReadAll(r); err != nil || len(rest) > 0 {
				t.Errorf("after the last answer: %.30q, %v", rest, err)
			}
		})
	}
	wg.Wait()
}

func TestManyConnections(t *testing.T) { crowd(t, start(t)) }

// BenchmarkMemoryUnderLoad repeats a crowd of connections, and fails unless
// the memory in use afterwards is level with that after a warm-up.
func BenchmarkMemoryUnderLoad(b *testing.B) {
	const allowedKB = 1000
	liveKB := func() float64 {
		runtime.GC()
		runtime.GC() // a sync.Pool empties on the second
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc+m.StackInuse) / 1000
	}
	addr := start(b)
	for range 5 {
		crowd(b, addr)
	}
	before := liveKB()
	for b.Loop() {
		crowd(b, addr)
	}
	after := liveKB()
	b.ReportMetric(before, "kB-before")
	b.ReportMetric(after, "kB-after")
	b.ReportMetric(float64(b.N*connections*len(visit)), "requests")
	if after > before+allowedKB {
		b.Errorf("the memory in use grew from %.0f to %.0f kB", before, after)
	}
}
