package install

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
)

func TestEachBrowserIsToldItsOwnSteps(t *testing.T) {
	const webKit, mac = " AppleWebKit/605.1.15 (KHTML, like Gecko) ", "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
	for want, b := range map[string]Browser{
		"Share button":       {"Mozilla/5.0 (iPhone; OS 17_0)" + webKit + "CriOS/140 Safari/604.1", true, true},
		"Add to Home Screen": {mac + webKit + "Version/17.0 Safari/605.1.15", true, true},
		"Add to Dock":        {mac + webKit + "Version/17.0 Safari/605.1.15", false, true},
		"address bar. Or":    {mac + webKit + "Chrome/140.0 Safari/537.36", false, true},
		"Edge’s menu":        {mac + webKit + "Chrome/140.0 Safari/537.36 Edg/140.0", false, true},
		"bookmark":           {"Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", false, true},
		"Add to Home screen": {"Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0", true, true},
		"https":              {mac + webKit + "Chrome/140.0 Safari/537.36", false, false},
	} {
		if got := b.Steps(); !strings.Contains(got, want) {
			t.Errorf("%+v is told %q, which lacks %q", b, got, want)
		}
	}
}

func TestAnInstalledAppFetchesWhatItsUserNeedsUnlessItSavesData(t *testing.T) {
	stored := func(python, golang bool) Stored {
		return ParseStored(fmt.Sprintf(`{"app":true,"parts":[{"languages":["go"],"stored":%t},`+
			`{"languages":["python"],"stored":%t}]}`, golang, python))
	}
	neither, python, both := stored(false, false), stored(true, false), stored(true, true)
	usesGo := []*lang.Language{lang.Go}
	for _, c := range []struct {
		device        Device
		fetch, notice string
	}{
		{Device{Stored: neither, JustInstalled: true, Online: true}, "Python", ""},
		{Device{Stored: neither, Online: true}, "Python", ""},
		{Device{Stored: neither, Uses: usesGo, Online: true}, "Python and Go", ""},
		{Device{Stored: python, Uses: usesGo, Online: true}, "Go", ""},
		{Device{Stored: neither, JustInstalled: true, Online: true, SavesData: true}, "", "save data"},
		{Device{Stored: neither, JustInstalled: true}, "", "with a connection"},
		{Device{Stored: python, JustInstalled: true, Online: true}, "", "works offline, except Go."},
		{Device{Stored: both, JustInstalled: true, Online: true}, "", "works offline."},
		{Device{Stored: neither, Online: true, SavesData: true}, "", ""},
		{Device{Stored: python, Online: true}, "", ""},
	} {
		fetch, notice := c.device.Next()
		if lang.Names(fetch) != c.fetch || !strings.Contains(notice, c.notice) || (notice == "") != (c.notice == "") {
			t.Errorf("%+v: %v, %q", c.device, fetch, notice)
		}
	}
}
