#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    vector<int> stack;
    vector<int> answer(n);
    for (int i = 0; i < n; i++) {
        while (!stack.empty() && a[stack.back()] >= a[i]) {
            stack.pop_back();
        }
        if (!stack.empty()) {
            answer[i] = stack.back() + 1;
        }
        stack.push_back(i);
    }
    for (int i = 0; i < n; i++) {
        cout << answer[i] << " ";
    }
    cout << "\n";
}
