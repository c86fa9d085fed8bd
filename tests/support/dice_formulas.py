"""Hypothesis strategies for the text of formulas."""

from hypothesis import strategies as st

_MODIFIERS = "! !! !o !<2 !o>=2 kh1 kh2 kl1 kl2 dh1 dl1 rr1 ro<=2 min2 max2"
_TWO_OPERANDS = "{}+{} {}-{} {}*{} {}/{} ({})-({}) ({})*({}) min({},{}) max({},{}) mod({},{})"
_TESTS = ["({} >= {})", "({} == {})", "({} < {})", "({} and {})", "({} or {})"]
_ONE_OPERAND = ["-{}", "floor({})", "ceil({})", "round({})", "abs({})", "(not {})", "({})d2"]
_PIECES = (
    "d D d6 2d6 3D 1000d d% dF w ! !! o kh kl dh dl rr ro r k min max cs floor( mod( ( ) [ ] \" ' , . + - * / − × < <= "
    "== = != > and or not is has self.body 0 1 2 6 0.5 999999999999 ٣ İ"
)


def formulas(most_dice, sides, most_leaves=4):
    """Text that parses, though a modifier may be one that can never fire."""
    counts = st.integers(0, most_dice)
    terms = st.builds(
        "{}d{}{}{}".format,
        counts,
        st.sampled_from(sides),
        st.lists(st.sampled_from(_MODIFIERS.split()), max_size=3).map("".join),
        st.sampled_from(["", "", "cs>=2", "[fire]"]),
    )
    codes = st.builds("{}D{}".format, counts, st.sampled_from(["", "w"]))

    def around(inner):
        binary = st.builds(str.format, st.sampled_from(_TWO_OPERANDS.split() + _TESTS), inner, inner)
        return binary | st.builds(str.format, st.sampled_from(_ONE_OPERAND), inner)

    return st.recursive(terms | codes | st.sampled_from(["0", "2", "1.5"]), around, max_leaves=most_leaves)


scraps = st.lists(st.sampled_from([*_PIECES.split(), " "]), max_size=8).map("".join) | st.text(max_size=12)
