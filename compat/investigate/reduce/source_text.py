"""A syntax tree as source that a worker's Python 3.10 can parse, which that of `ast.unparse` need not be."""

import ast
import copy


def source_text(tree: ast.AST) -> str:
    """The tree must have come from source that is valid on Python 3.10."""
    if any(_has_inner_quotes(node) or _has_starred_index(node) for node in ast.walk(tree)):
        tree = _OlderSpellings().visit(copy.deepcopy(tree))
    return ast.unparse(tree)


def _has_inner_quotes(node: ast.AST) -> bool:
    """Whether it is an f-string with a text between its braces, whose quotes may be the f-string's own."""
    fields = (part for part in ast.walk(node) if isinstance(part, ast.FormattedValue))
    return isinstance(node, ast.JoinedStr) and any(
        isinstance(inner, ast.JoinedStr) or (isinstance(inner, ast.Constant) and isinstance(inner.value, str | bytes))
        for field in fields
        for inner in ast.walk(field.value)
    )


def _has_starred_index(node: ast.AST) -> bool:
    """Whether it is such as `x[(*a, b)]`, which would lose its parentheses."""
    index = node.slice if isinstance(node, ast.Subscript) else None
    return isinstance(index, ast.Tuple) and any(isinstance(part, ast.Starred) for part in index.elts)


class _OlderSpellings(ast.NodeTransformer):
    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        if not _has_inner_quotes(node):
            return node
        fields: list[ast.expr] = []
        template = ast.Constant(self._template(node, fields))
        return ast.Call(ast.Attribute(template, "format"), fields)

    def _template(self, node: ast.JoinedStr, fields: list[ast.expr]) -> str:
        """Returns the text for `str.format`, and adds the values that it takes to `fields`."""
        text = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                fields.append(self.visit(part.value))
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                layout = (
                    f":{self._template(part.format_spec, fields)}"
                    if isinstance(part.format_spec, ast.JoinedStr)
                    else ""
                )
                text += "{" + conversion + layout + "}"
            elif isinstance(part, ast.Constant):
                text += str(part.value).replace("{", "{{").replace("}", "}}")
        return text

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if _has_starred_index(node):
            node.slice = ast.BinOp(node.slice, ast.Add(), ast.Tuple())
        return node
