package e2e

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/testenv"
)

// startNginx serves the exported site under /a/b/ with Debian's configuration, to whose server it adds
// some settings. Only the places of files and the port are changed.
func startNginx(t *testing.T, settings string) http.Handler {
	nginx := testenv.Program(t, "nginx", "/usr/sbin/nginx")
	stock, err := os.ReadFile("/etc/nginx/nginx.conf")
	if err != nil {
		testenv.Skip(t, err)
	}
	// The workers run as another user, who cannot read the directory of a test.
	dir, err := os.MkdirTemp("", "nginx-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	free := httptest.NewServer(nil)
	free.Close()
	server := fmt.Sprintf("server { listen %s; root %s; %s }", free.Listener.Addr(), dir, settings)
	config := strings.NewReplacer("/run/", dir+"/", "/var/log/nginx/", dir+"/",
		"include /etc/nginx/conf.d/*.conf;", "", "include /etc/nginx/sites-enabled/*;", server).Replace(string(stock))
	file := filepath.Join(dir, "nginx.conf")
	err = errors.Join(os.Chmod(dir, 0o755), os.WriteFile(file, []byte(config), 0o644),
		bundle(t).Export(filepath.Join(dir, "a", "b")))
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(nginx, "-e", "stderr", "-c", file, "-g", "daemon off;")
	cmd.Stderr = t.Output()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
	for deadline := time.Now().Add(waitLimit); ; time.Sleep(20 * time.Millisecond) {
		conn, err := net.Dial("tcp", free.Listener.Addr().String())
		if err == nil {
			conn.Close()
			return httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: free.Listener.Addr().String()})
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func TestPythonBehindNginx(t *testing.T) {
	needEditor(t)
	manual, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	_, snippet, _ := strings.Cut(string(manual), "```nginx")
	snippet, _, _ = strings.Cut(snippet, "```")
	for name, settings := range map[string]string{"as installed": "", "with the manual's settings": snippet} {
		t.Run(name, func(t *testing.T) {
			// Without the service worker, every file has the type that nginx gives it.
			p := open(t, "view=check", servedBy(startNginx(t, settings), "/a/b/"),
				script("delete Navigator.prototype.serviceWorker"))
			for _, language := range []*lang.Language{lang.Python, lang.Java} {
				p.check(listing.Text("longest", language), "wrong", "")
			}
			p.click("more")
			p.waitFor(`(await (await fetch(` + element("licences") + `.href)).text()).includes("[expat]")`)
		})
	}
}
