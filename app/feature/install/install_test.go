package install

import (
	"strings"
	"testing"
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

func TestAnInstalledAppFetchesPythonUnlessItSavesData(t *testing.T) {
	for _, c := range []struct {
		device Device
		fetch  bool
		notice string
	}{
		{Device{JustInstalled: true, Online: true}, true, ""},
		{Device{Online: true}, true, ""},
		{Device{JustInstalled: true, Online: true, SavesData: true}, false, "save data"},
		{Device{JustInstalled: true}, false, "with a connection"},
		{Device{JustInstalled: true, Online: true, Complete: true}, false, "works offline"},
		{Device{Online: true, SavesData: true}, false, ""},
		{Device{Online: true, Complete: true}, false, ""},
	} {
		fetch, notice := c.device.Next()
		if fetch != c.fetch || !strings.Contains(notice, c.notice) || (notice == "") != (c.notice == "") {
			t.Errorf("%+v: %v, %q", c.device, fetch, notice)
		}
	}
}
