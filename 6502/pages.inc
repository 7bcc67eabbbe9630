; A branch or an indexed read that crosses a page costs an extra cycle, which the estimator does not
; count. sim65 2.19 also miscounts a taken branch in the last two bytes of a page.
.macro  within_a_page first
        .assert >first = >(* + 2), error, "this code or table must not cross a page"
.endmacro
