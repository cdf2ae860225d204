# language: nl
Functionaliteit: What our own specification does not use

  Regel: A step can have a table and a doc string

    Abstract Scenario: In either order
      Stel a step with a table first
        | a \| b | c\nd | e\f | # a comment
        """<type>
        <text> and \"\"\"
        """
      En a step with a doc string first
        ```json
        {}
        ```
        | <text> |

      Voorbeelden:
        | type | text |
        | yaml | a: 1 | # another
