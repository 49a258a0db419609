"""Every marked text reaches the template, wherever in the source it stands."""

import ast

from scripts.messages import in_f_strings


def test_messages_inside_f_strings_are_gathered():
    source = (
        """f"**{say('Pool')}** {say_plural('{count} cube', '{count} cubes', 2)} {len('no')}" """
    )
    assert list(in_f_strings(ast.parse(source))) == ["Pool", ("{count} cube", "{count} cubes")]
