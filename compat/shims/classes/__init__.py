"""The classes that shims supply. They can be imported only once a framework is bound."""
