// An oxlint plugin. Engines agree bit for bit on + - * / and these members of Math, and on nothing else.
const EXACT = new Set('PI SQRT2 SQRT1_2 LN2 abs ceil clz32 floor fround imul max min round sign sqrt trunc'.split(' '));

export default {
  meta: { name: 'arithmetic' },
  rules: {
    exact: {
      create(context) {
        const refuse = (node, what) =>
          context.report({ node, message: `${what} differs between engines: use sim/math.` });
        return {
          'BinaryExpression[operator="**"], AssignmentExpression[operator="**="]': (node) => refuse(node, '**'),
          'MemberExpression[object.name="Math"]': (node) => {
            if (!EXACT.has(node.property.name)) refuse(node, `Math.${node.property.name}`);
          },
          'VariableDeclarator[init.name="Math"]': (node) => refuse(node, 'An alias of Math'),
        };
      },
    },
  },
};
