"""Parts of the harness as servers, for people who are wiring up an agent of their own."""
