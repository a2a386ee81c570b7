package dom

import "testing"

func TestHTMLRepairsTheEncoder(t *testing.T) {
	const hostile = `"><b>\ é`
	got := HTML(E("p#a.b.c", Attrs{"title", hostile, "aria-hidden", "true", "lang", ""},
		" x ", nil, E("b", "<y>"), E("i", E("input", Checked(true), Value("true")), E("input", Checked(false))), "  z"))
	want := `<p aria-hidden="true" class="b c" id="a" title="&#34;&gt;&lt;b&gt;\ é">` +
		` x <b>&lt;y&gt;</b><i><input checked value="true"><input></i>  z</p>`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
